package org.shiftlens.table.rows;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** Orders row numbers by a key, in time that grows with their count alone. */
public final class RowSort {
  private static final int DIGIT_BITS = 11;

  private RowSort() {}

  /** Sorts a stretch of rows; rows of equal key keep their order. */
  public static void byKey(int[] rows, int from, int to, IntToLongFunction keyOfRow) {
    long[] keys = new long[to - from];
    boolean ascending = true;
    for (int i = 0; i < keys.length; i++) {
      keys[i] = keyOfRow.applyAsLong(rows[from + i]);
      ascending &= i == 0 || keys[i - 1] <= keys[i];
    }
    if (!ascending) {
      System.arraycopy(
          sorted(Arrays.copyOfRange(rows, from, to), keys), 0, rows, from, keys.length);
    }
  }

  /**
   * The rows in the order of the keys at their indexes. Both arrays are used up. It is a radix sort
   * from the lowest digit up, over only the bits in which the keys differ.
   */
  public static int[] sorted(int[] rows, long[] keys) {
    long differing = lowerToZero(keys);
    int bits = Math.min(DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rows.length));
    int[] nextRows = new int[rows.length];
    long[] nextKeys = new long[keys.length];
    for (int shift = Long.numberOfTrailingZeros(differing);
        differing != 0;
        shift = Long.numberOfTrailingZeros(differing)) {
      int mask = (1 << bits) - 1;
      differing &= ~((long) mask << shift);
      distribute(rows, keys, placesOf(keys, shift, mask), shift, nextRows, nextKeys);
      int[] spareRows = rows;
      long[] spareKeys = keys;
      rows = nextRows;
      keys = nextKeys;
      nextRows = spareRows;
      nextKeys = spareKeys;
    }
    return rows;
  }

  /** Makes the least key zero, and gives the bits that any key then has. */
  private static long lowerToZero(long[] keys) {
    long least = Long.MAX_VALUE;
    for (long key : keys) {
      least = Math.min(least, key);
    }
    long bits = 0;
    for (int i = 0; i < keys.length; i++) {
      keys[i] -= least;
      bits |= keys[i];
    }
    return bits;
  }

  /** For each digit, the place of the first key that has it. */
  private static int[] placesOf(long[] keys, int shift, int mask) {
    int[] places = new int[mask + 1];
    for (long key : keys) {
      places[(int) (key >>> shift) & mask]++;
    }
    for (int digit = 0, place = 0; digit <= mask; digit++) {
      int count = places[digit];
      places[digit] = place;
      place += count;
    }
    return places;
  }

  private static void distribute(
      int[] rows, long[] keys, int[] places, int shift, int[] nextRows, long[] nextKeys) {
    for (int i = 0; i < keys.length; i++) {
      int place = places[(int) (keys[i] >>> shift) & (places.length - 1)]++;
      nextRows[place] = rows[i];
      nextKeys[place] = keys[i];
    }
  }
}
