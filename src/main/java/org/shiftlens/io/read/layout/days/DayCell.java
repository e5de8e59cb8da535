package org.shiftlens.io.read.layout.days;

import java.util.List;

/** What a sheet says of one person's day. */
public sealed interface DayCell {

  /** Nothing, or a dash. */
  enum Empty implements DayCell {
    DAY
  }

  /**
   * Starts and ends in turn. One that is missing has no text.
   *
   * @param unpaid the length of the break as it is spelled, or nothing
   */
  record Pairs(List<Clock> times, String unpaid, String note) implements DayCell {}

  /** Times with nothing to say which belong together. */
  record Punches(List<Clock> times) implements DayCell {}

  /** Hours without times. */
  record Hours(String text, double minutes) implements DayCell {}

  /** A shift's or a leave's short name, or any other word; and the share of the day that it is. */
  record Code(String code, double share) implements DayCell {}

  /**
   * A time of day. Its text goes into the table, where its whole column settles what {@code 8.25}
   * is.
   *
   * @param minutes after midnight, as far as the text alone shows
   */
  record Clock(String text, int minutes) {
    public static final int DAY = 24 * 60;
    static final Clock MISSING = new Clock("", -1);

    public static Clock at(int minutes) {
      return new Clock(
          (minutes < 10 * 60 ? "0" : "")
              + minutes / 60
              + (minutes % 60 < 10 ? ":0" : ":")
              + minutes % 60,
          minutes);
    }
  }

  /** Empty unless it has pairs or punches. */
  default List<Clock> times() {
    return List.of();
  }

  /** Whether it has a start and an end. */
  default boolean hasPair() {
    return times().size() > 1;
  }

  /** Whether some start has its end. */
  default boolean spansTime() {
    return hasPair() && minutes() > 0;
  }

  /** By the clock and less its break. Good enough to compare with a sheet's own totals. */
  default double minutes() {
    double sum = this instanceof Pairs pairs ? -DayText.breakMinutes(pairs.unpaid()) : 0;
    for (int at = 1; at < times().size(); at += 2) {
      int from = times().get(at - 1).minutes();
      int to = times().get(at).minutes();
      sum += from < 0 || to < 0 ? 0 : Math.floorMod(to - from, Clock.DAY);
    }
    return Math.max(0, sum);
  }
}
