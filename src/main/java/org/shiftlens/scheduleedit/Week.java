package org.shiftlens.scheduleedit;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.Flex;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;

/**
 * What one schedule plans in one week without holidays, and on a holiday. Times are milliseconds on
 * a line of eight days, its lanes: Monday to Sunday, and then the holiday.
 *
 * @param bars by start
 * @param planned the time of all bars, each minute once
 * @param counted the time of the intervals that belong to Monday to Sunday, with the end of a
 *     Sunday night moved to Monday; in a rotation, the bars show that of the week before there
 * @param daily for each lane, the time of the intervals that belong to its day; of flexitime, the
 *     target
 * @param rotation how many weeks it takes until the schedule repeats
 * @param spare by how much the flexitime frames of Monday to Sunday are longer than their targets
 */
public record Week(
    List<Bar> bars, Spans planned, Spans counted, List<Long> daily, int rotation, long spare) {
  public static final int DAYS = 7;
  public static final int LANES = DAYS + 1;
  public static final Week EMPTY =
      new Week(List.of(), new Spans(), new Spans(), Collections.nCopies(LANES, 0L), 1, 0);

  /**
   * The part of an occurrence that lies in one lane.
   *
   * @param row its row of the interval table
   * @param day the kind of day that the occurrence belongs to
   * @param flex null for fixed hours
   */
  public record Bar(int row, Interval interval, int day, long from, long to, @Nullable Flex flex) {
    /** Such as "Mon, Tue 06:00–20:00, target 8:00, core 09:00–15:00". */
    public String describe() {
      return flex == null
          ? interval.describe()
          : interval.describe()
              + ", "
              + target(Spelling.ofHours(flex.target()))
              + (flex.hasCore() ? ", " + core(flex) : "");
    }

    /** What to write on it, the longest first. */
    public Stream<String> labels(LongFunction<String> hours) {
      Stream<String> times =
          Stream.of(
              interval.times(), DisplayText.time(hasStart() ? interval.from() : interval.to()));
      if (flex == null) {
        return times;
      }
      String framed = interval.times() + " · " + target(hours.apply(flex.target()));
      return Stream.concat(
          Stream.of(flex.hasCore() ? framed + " · " + core(flex) : framed, framed), times);
    }

    private static String target(String hours) {
      return Texts.of(Week.class).get("target", hours);
    }

    private static String core(Flex flex) {
      return Texts.of(Week.class)
          .get(
              "core",
              Interval.lasting(0, flex.coreFrom(), flex.coreTo() - flex.coreFrom()).times());
    }

    public int lane() {
      return Millis.dayOf(from);
    }

    /** Whether the interval starts where this bar does, and not on the evening before. */
    public boolean hasStart() {
      return Millis.timeOfDay(from) == Millis.timeOfDay(interval.from());
    }

    public boolean hasEnd() {
      return Millis.timeOfDay(to) == Millis.timeOfDay(interval.to());
    }
  }

  public long weekly() {
    return counted.length() - spare;
  }

  /** The shortest bar within reach of a time, so that one inside another can be taken. */
  public Optional<Bar> barAt(int lane, long timeOfDay, long reach) {
    long time = lane * Millis.DAY + timeOfDay;
    return bars.stream()
        .filter(bar -> bar.lane() == lane && bar.from() - reach <= time && time <= bar.to() + reach)
        .min(
            Comparator.comparing((Bar bar) -> time < bar.from() || time >= bar.to())
                .thenComparingLong(bar -> bar.to() - bar.from()));
  }

  public static String nameOf(int day, TextStyle style) {
    return day == DayNames.HOLIDAY
        ? Texts.of(Week.class).get("holiday")
        : DayOfWeek.of(day + 1).getDisplayName(style, Language.locale());
  }

  static IntStream daysIn(int days) {
    return IntStream.range(0, LANES).filter(day -> (days & (1 << day)) != 0);
  }
}
