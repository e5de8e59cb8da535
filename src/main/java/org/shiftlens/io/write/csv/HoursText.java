package org.shiftlens.io.write.csv;

import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.time.IsoText;

/**
 * Spells lengths of time as {@link IsoText} does, the usual ones from parts that are spelled once.
 */
final class HoursText {
  private static final int HUNDRED = 100;

  /** Each number below a hundred as two digits, the first in the lowest byte. */
  private static final long[] PAIRS = new long[HUNDRED];

  static {
    for (int pair = 0; pair < HUNDRED; pair++) {
      PAIRS[pair] = ('0' + pair / 10L) | (('0' + pair % 10L) << Byte.SIZE);
    }
  }

  private HoursText() {}

  static void add(long millis, char separator, Bytes out) {
    long units = IsoText.tenThousandthsOfHours(millis);
    if (units >= HUNDRED * HUNDRED * HUNDRED) {
      out.addIsoHours(millis);
      out.add(separator);
      return;
    }
    if (millis < 0 && units > 0) {
      out.add('-');
    }
    int hours = (int) units / (HUNDRED * HUNDRED);
    long word =
        PAIRS[hours]
            | ((long) '.' << 16)
            | (PAIRS[(int) units / HUNDRED % HUNDRED] << 24)
            | (PAIRS[(int) units % HUNDRED] << 40)
            | ((long) separator << 56);
    int leadingZero = (hours - 10) >>> (Integer.SIZE - 1);
    out.addWords(word >>> (leadingZero * Byte.SIZE), 0, Long.BYTES - leadingZero);
  }
}
