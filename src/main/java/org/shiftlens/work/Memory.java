package org.shiftlens.work;

import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Refuses what would not fit, before the attempt takes the open work down with it. */
public final class Memory {
  private static final Texts TEXTS = Texts.of(Memory.class);
  private static final long MEGABYTE = 1 << 20;
  private static final long RESERVE = 32 * MEGABYTE;
  private static final int MOST_ROWS = 1_000_000_000;

  private Memory() {}

  /**
   * Checks that a result of this size can be held, and gives its row count.
   *
   * @throws Refusal naming the size, if not
   */
  public static int requireRows(long rows, int bytesPerRow) {
    if (rows > MOST_ROWS || !hasRoomFor(rows * bytesPerRow)) {
      throw new Refusal(TEXTS.get("tooManyRows", rows, limitInMegabytes()));
    }
    return (int) rows;
  }

  /** How many rows the heap can take at least. It collects no garbage. */
  public static long roomForRows(int bytesPerRow) {
    return Math.min(MOST_ROWS, Math.max(0, free()) / bytesPerRow);
  }

  /** Whether the heap can take so many more bytes. Collects garbage before it says no. */
  public static boolean hasRoomFor(long bytes) {
    if (bytes <= free()) {
      return true;
    }
    System.gc();
    return bytes <= free();
  }

  /** What to tell the user when memory ran out all the same. */
  public static String exhausted() {
    return TEXTS.get("outOfMemory", limitInMegabytes());
  }

  private static long limitInMegabytes() {
    return Runtime.getRuntime().maxMemory() / MEGABYTE;
  }

  private static long free() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() - RESERVE;
  }
}
