package org.shiftlens.io.write;

import org.jspecify.annotations.Nullable;

/** The bytes of recently seen values, shared by all threads. It may forget any of them. */
final class Spellings {
  private static final int SLOT_BITS = 13;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** Its fields are final, so threads may pass it to each other without a lock. */
  private record Entry(long key, byte[] bytes) {}

  private final @Nullable Entry[] slots = new Entry[1 << SLOT_BITS];

  /** Adds the bytes kept for a key, and tells whether there were any. */
  boolean addTo(Bytes out, long key) {
    Entry entry = slots[slot(key)];
    if (entry == null || entry.key() != key) {
      return false;
    }
    out.add(entry.bytes());
    return true;
  }

  void keep(long key, byte[] bytes) {
    slots[slot(key)] = new Entry(key, bytes);
  }

  private static int slot(long key) {
    return (int) ((key * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
  }
}
