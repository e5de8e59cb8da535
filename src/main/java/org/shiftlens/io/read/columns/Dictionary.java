package org.shiftlens.io.read.columns;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/** Numbers the distinct texts of a column, for any number of threads. The empty text is 0. */
final class Dictionary {
  private static final int INLINE_CHARACTERS = 7;

  /**
   * Pairs of a key and its code, in one array so that a look-up touches one place in memory. A free
   * pair is zeros, and a taken one never changes. So a thread may look without a lock: whatever it
   * finds whole is right, and for anything else it looks again under the lock.
   */
  private volatile long[] slots = new long[32];

  private volatile String[] texts = {""};
  private int size = 1;

  /** Puts the codes of the texts into an array, from a position on. */
  void encode(String[] cells, int[] codes, int first) {
    long[] keys = keysOf(cells);
    if (!findAll(keys, cells, codes, first)) {
      for (int at = 0; at < cells.length; at++) {
        codes[first + at] = codes[first + at] > 0 ? codes[first + at] : codeOf(cells[at]);
      }
    }
  }

  int codeOf(String text) {
    long key = keyOf(text);
    int code = find(slots, texts, key, text);
    return code > 0 || key == 0 ? code : add(key, text);
  }

  String text(int code) {
    return texts[code];
  }

  synchronized int size() {
    return size;
  }

  /** Frees the memory that only further calls of {@link #codeOf} would need. */
  void close() {
    slots = new long[0];
  }

  /** With the keys at hand, the processor waits for several look-ups at a time. */
  private boolean findAll(long[] keys, String[] cells, int[] codes, int first) {
    long[] table = slots;
    String[] known = texts;
    boolean all = true;
    for (int at = 0; at < keys.length; at++) {
      int code = find(table, known, keys[at], cells[at]);
      codes[first + at] = code;
      all &= code > 0 || keys[at] == 0;
    }
    return all;
  }

  private static long[] keysOf(String[] cells) {
    long[] keys = new long[cells.length];
    for (int at = 0; at < cells.length; at++) {
      keys[at] = keyOf(cells[at]);
    }
    return keys;
  }

  /** Zero if the text is empty, or not yet known to this thread. */
  private static int find(long[] table, String[] known, long key, String text) {
    int mask = table.length - 2;
    for (int slot = (int) HashCommon.mix(key) & mask; ; slot = (slot + 2) & mask) {
      long found = table[slot];
      if (found == 0) {
        return 0;
      }
      int code = (int) table[slot + 1];
      if (found == key && (key > 0 || (code < known.length && text.equals(known[code])))) {
        return code;
      }
    }
  }

  private synchronized int add(long key, String text) {
    int known = find(slots, texts, key, text);
    if (known > 0) {
      return known;
    }
    String[] all = size < texts.length ? texts : Arrays.copyOf(texts, 2 * size);
    all[size] = text;
    texts = all;
    put(slots, key, size);
    if (8L * size > 3L * slots.length) {
      slots = doubled(slots);
    }
    return size++;
  }

  private static long[] doubled(long[] table) {
    long[] larger = new long[2 * table.length];
    for (int slot = 0; slot < table.length; slot += 2) {
      if (table[slot] != 0) {
        put(larger, table[slot], table[slot + 1]);
      }
    }
    return larger;
  }

  private static void put(long[] table, long key, long code) {
    int mask = table.length - 2;
    int slot = (int) HashCommon.mix(key) & mask;
    while (table[slot] != 0) {
      slot = (slot + 2) & mask;
    }
    table[slot + 1] = code;
    table[slot] = key;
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
