package org.shiftlens.io.write.print;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.shiftlens.time.IsoText;

/** A growing buffer of UTF-8 for one thread. */
public final class Bytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int TWO_WORDS = 2 * Long.BYTES;

  private byte[] array = new byte[64];
  private int size;

  public int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  public Bytes add(byte[] bytes) {
    add(bytes, 0, bytes.length);
    return this;
  }

  public void add(byte[] bytes, int from, int toExclusive) {
    int length = toExclusive - from;
    if (length <= TWO_WORDS && from <= bytes.length - TWO_WORDS) {
      addWords((long) WORDS.get(bytes, from), (long) WORDS.get(bytes, from + Long.BYTES), length);
    } else {
      System.arraycopy(bytes, from, withRoomFor(length), size, length);
      size += length;
    }
  }

  /** Adds the first bytes of two little-endian words, which beats copying so short an array. */
  public void addWords(long first, long second, int length) {
    byte[] out = withRoomFor(TWO_WORDS);
    int at = size;
    WORDS.set(out, at, first);
    WORDS.set(out, at + Long.BYTES, second);
    size = at + length;
  }

  public Bytes add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  public Bytes add(char ascii) {
    withRoomFor(1)[size++] = (byte) ascii;
    return this;
  }

  /** Adds a number that is not negative, with leading zeros up to the given width. */
  public Bytes addDigits(int number, int width) {
    int digits = 1;
    for (long limit = 10; limit <= number; limit *= 10) {
      digits++;
    }
    int end = size + Math.max(digits, width);
    byte[] out = withRoomFor(end - size);
    for (int at = end - 1; at >= size; at--, number /= 10) {
      out[at] = (byte) ('0' + number % 10);
    }
    size = end;
    return this;
  }

  public void addIsoStamp(long stamp) {
    size = IsoText.write(stamp, withRoomFor(IsoText.LONGEST), size);
  }

  public void addIsoHours(long millis) {
    size = IsoText.writeHours(millis, withRoomFor(IsoText.LONGEST), size);
  }

  /** Exchanges one ASCII character for another, from a position to the end. */
  public void replace(int from, char old, char replacement) {
    for (int at = from; at < size; at++) {
      if (array[at] == old) {
        array[at] = (byte) replacement;
      }
    }
  }

  public void dropLast() {
    size--;
  }

  public byte[] copy() {
    return Arrays.copyOf(array, size);
  }

  /** Adds all to the other, and is empty afterwards. */
  void moveTo(Bytes other) {
    System.arraycopy(array, 0, other.withRoomFor(size), other.size, size);
    other.size += size;
    size = 0;
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(array, 0, size);
  }

  private byte[] withRoomFor(int count) {
    if (count > array.length - size) {
      grow(count);
    }
    return array;
  }

  private void grow(int count) {
    array = Arrays.copyOf(array, Math.addExact(size + count, size));
  }
}
