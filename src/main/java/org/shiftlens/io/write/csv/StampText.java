package org.shiftlens.io.write.csv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/**
 * Spells stamps as {@link IsoText} does, but for a date in any form. Stamps are most of an export,
 * so days and minutes are spelled once and then stored eight bytes at a time.
 */
final class StampText {
  private static final int DAY_SLOTS = 1 << 15;
  private static final int MINUTES_PER_DAY = (int) (Millis.DAY / Millis.MINUTE);
  private static final int SECOND = (int) Millis.SECOND;

  /** {@code HH:mm:00} for each minute of a day. */
  private static final long[] MINUTES = new long[MINUTES_PER_DAY];

  /** What each second adds to its minute's word. */
  private static final long[] SECONDS = new long[60];

  static {
    Arrays.setAll(SECONDS, second -> ((long) (second / 10) << 48) | ((long) (second % 10) << 56));
    byte[] text = new byte[IsoText.LONGEST];
    for (int minute = 0; minute < MINUTES_PER_DAY; minute++) {
      IsoText.write(Stamps.time(minute * Millis.MINUTE), text, 0);
      MINUTES[minute] = word(text, 0);
    }
  }

  /** A date and a space. Its fields are final, so threads may share it without a lock. */
  private record Day(long start, long firstWord, long secondWord, byte[] text, int length) {}

  private final IntFunction<String> dateText;
  private final char separator;
  private final @Nullable Day[] days = new Day[DAY_SLOTS];

  /** Each stamp is followed by the separator, which is ASCII. */
  StampText(IntFunction<String> dateText, char separator) {
    this.separator = separator;
    this.dateText = dateText;
  }

  void add(long stamp, Bytes out) {
    long wall = Stamps.wall(stamp);
    if (Stamps.kind(stamp) == Stamps.Kind.TIME) {
      addTime(wall, out);
      return;
    }
    Day day = day(Millis.dayOf(wall));
    if (day.length() <= 2 * Long.BYTES) {
      out.addWords(day.firstWord(), day.secondWord(), day.length());
    } else {
      out.add(day.text());
    }
    if (Stamps.kind(stamp) == Stamps.Kind.DATE) {
      out.dropLast();
      out.add(separator);
    } else {
      addTime(wall - day.start(), out);
    }
  }

  private void addTime(long millis, Bytes out) {
    int seconds = (int) millis / SECOND;
    if (millis >= 0 && millis < Millis.DAY && seconds * SECOND == (int) millis) {
      out.addWords(MINUTES[seconds / 60] + SECONDS[seconds % 60], separator, Long.BYTES + 1);
    } else {
      out.addIsoStamp(Stamps.time(millis));
      out.add(separator);
    }
  }

  private Day day(int number) {
    Day known = days[number & (DAY_SLOTS - 1)];
    return known != null && known.start() == number * Millis.DAY ? known : spell(number);
  }

  private Day spell(int number) {
    byte[] text = (dateText.apply(number) + " ").getBytes(StandardCharsets.UTF_8);
    byte[] padded = Arrays.copyOf(text, 2 * Long.BYTES);
    Day day =
        new Day(number * Millis.DAY, word(padded, 0), word(padded, Long.BYTES), text, text.length);
    days[number & (DAY_SLOTS - 1)] = day;
    return day;
  }

  private static long word(byte[] text, int at) {
    return ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN).getLong(at);
  }
}
