package org.shiftlens.io.read;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the distinct texts of a column, for any number of threads. The empty text is 0. */
final class Dictionary {
  private static final int INLINE_CHARACTERS = 7;

  /**
   * Its fields are final, so a thread that finds an entry without the lock sees all of it.
   *
   * @param key a short text itself, which spares a look at the string; else a negative hash
   */
  private record Entry(long key, String text, int code) {}

  private final List<String> texts = new ArrayList<>();
  private volatile @Nullable Entry[] slots = new Entry[16];

  Dictionary() {
    codeOf("");
  }

  int codeOf(String text) {
    long key = keyOf(text);
    @Nullable Entry[] table = slots;
    Entry entry = table[slotOf(table, key, text)];
    return entry != null && matches(entry, key, text) ? entry.code() : add(key, text);
  }

  synchronized String text(int code) {
    return texts.get(code);
  }

  synchronized int size() {
    return texts.size();
  }

  /** Frees the memory that only further calls of {@link #codeOf} would need. */
  void close() {
    slots = new Entry[0];
  }

  private synchronized int add(long key, String text) {
    int slot = slotOf(slots, key, text);
    Entry known = slots[slot];
    if (known != null) {
      return known.code();
    }
    @Nullable Entry[] table = slots;
    table[slot] = new Entry(key, text, texts.size());
    texts.add(text);
    if (2 * texts.size() > table.length) {
      @Nullable Entry[] larger = new Entry[2 * table.length];
      for (Entry entry : table) {
        if (entry != null) {
          larger[slotOf(larger, entry.key(), entry.text())] = entry;
        }
      }
      slots = larger;
    }
    return texts.size() - 1;
  }

  /** The slot that holds the text, or else the free one where it belongs. */
  private static int slotOf(@Nullable Entry[] table, long key, String text) {
    int mask = table.length - 1;
    int slot = (int) HashCommon.mix(key) & mask;
    for (Entry entry = table[slot];
        entry != null && !matches(entry, key, text);
        entry = table[slot]) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static boolean matches(Entry entry, long key, String text) {
    return entry.key() == key && (key >= 0 || entry.text().equals(text));
  }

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
