package org.shiftlens.table;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** Orders row numbers by a key, in time that grows with their count alone. */
public final class RowSort {
  private static final int DIGIT_BITS = 11;
  private static final int FEW = 64;

  private RowSort() {}

  /** Sorts a stretch of rows; rows of equal key keep their order. */
  public static void byKey(int[] rows, int from, int to, IntToLongFunction keyOfRow) {
    long[] keys = new long[to - from];
    boolean ascending = true;
    long least = Long.MAX_VALUE;
    for (int i = 0; i < keys.length; i++) {
      keys[i] = keyOfRow.applyAsLong(rows[from + i]);
      ascending &= i == 0 || keys[i - 1] <= keys[i];
      least = Math.min(least, keys[i]);
    }
    if (ascending) {
      return;
    }
    int[] stretch = Arrays.copyOfRange(rows, from, to);
    int[] sorted = keys.length <= FEW ? byInsertion(stretch, keys) : byDigits(stretch, keys, least);
    System.arraycopy(sorted, 0, rows, from, sorted.length);
  }

  private static int[] byInsertion(int[] rows, long[] keys) {
    for (int i = 1; i < rows.length; i++) {
      for (int at = i; at > 0 && keys[at - 1] > keys[at]; at--) {
        LongArrays.swap(keys, at - 1, at);
        IntArrays.swap(rows, at - 1, at);
      }
    }
    return rows;
  }

  /** A radix sort from the lowest digit up, over only the bits in which the keys differ. */
  private static int[] byDigits(int[] rows, long[] keys, long least) {
    long differing = 0;
    for (int i = 0; i < keys.length; i++) {
      keys[i] -= least;
      differing |= keys[i];
    }
    int bits = Math.min(DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(rows.length));
    int mask = (1 << bits) - 1;
    int[] nextRows = new int[rows.length];
    long[] nextKeys = new long[keys.length];
    int end = Long.SIZE - Long.numberOfLeadingZeros(differing);
    for (int shift = Long.numberOfTrailingZeros(differing); shift < end; shift += bits) {
      int[] places = new int[mask + 2];
      for (long key : keys) {
        places[((int) (key >>> shift) & mask) + 1]++;
      }
      for (int digit = 0; digit < mask; digit++) {
        places[digit + 1] += places[digit];
      }
      for (int i = 0; i < keys.length; i++) {
        int place = places[(int) (keys[i] >>> shift) & mask]++;
        nextRows[place] = rows[i];
        nextKeys[place] = keys[i];
      }
      int[] spareRows = rows;
      long[] spareKeys = keys;
      rows = nextRows;
      keys = nextKeys;
      nextRows = spareRows;
      nextKeys = spareKeys;
    }
    return rows;
  }
}
