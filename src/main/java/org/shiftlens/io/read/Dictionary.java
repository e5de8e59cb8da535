package org.shiftlens.io.read;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** Numbers the distinct texts of a column, for any number of threads. The empty text is 0. */
final class Dictionary {
  private static final int INLINE_CHARACTERS = 7;

  /**
   * Pairs of a key and its code, in one array so that a look-up touches one place in memory. A free
   * pair has the key 0, and a key is written last, so a thread that finds it needs no lock.
   */
  private volatile AtomicLongArray slots = new AtomicLongArray(32);

  private volatile String[] texts = {""};
  private int size = 1;

  int codeOf(String text) {
    if (text.isEmpty()) {
      return 0;
    }
    long key = keyOf(text);
    int code = find(key, text);
    return code > 0 ? code : add(key, text);
  }

  String text(int code) {
    return texts[code];
  }

  synchronized int size() {
    return size;
  }

  /** Frees the memory that only further calls of {@link #codeOf} would need. */
  void close() {
    slots = new AtomicLongArray(0);
  }

  /** Zero if the text is new. */
  private int find(long key, String text) {
    AtomicLongArray table = slots;
    int mask = table.length() - 2;
    for (int slot = (int) HashCommon.mix(key) & mask; ; slot = (slot + 2) & mask) {
      long found = table.get(slot);
      if (found == 0) {
        return 0;
      }
      int code = (int) table.getPlain(slot + 1);
      if (found == key && (key > 0 || texts[code].equals(text))) {
        return code;
      }
    }
  }

  private synchronized int add(long key, String text) {
    int known = find(key, text);
    if (known > 0) {
      return known;
    }
    String[] all = size < texts.length ? texts : Arrays.copyOf(texts, 2 * size);
    all[size] = text;
    texts = all;
    put(slots, key, size);
    if (8L * size > 3L * slots.length()) {
      AtomicLongArray larger = new AtomicLongArray(2 * slots.length());
      for (int slot = 0; slot < slots.length(); slot += 2) {
        if (slots.get(slot) != 0) {
          put(larger, slots.get(slot), slots.get(slot + 1));
        }
      }
      slots = larger;
    }
    return size++;
  }

  private static void put(AtomicLongArray table, long key, long code) {
    int mask = table.length() - 2;
    int slot = (int) HashCommon.mix(key) & mask;
    while (table.get(slot) != 0) {
      slot = (slot + 2) & mask;
    }
    table.setPlain(slot + 1, code);
    table.set(slot, key);
  }

  /**
   * A short text's key is the text itself, which spares a look at the string; others are negative.
   */
  private static long keyOf(String text) {
    long key = text.length();
    int bits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      key = key * 257 + c;
      bits |= c;
    }
    return text.length() <= INLINE_CHARACTERS && bits <= 0xFF ? key : key | Long.MIN_VALUE;
  }
}
