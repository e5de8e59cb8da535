package org.shiftlens.io.read.layout.days;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.days.DayCell.Clock;

/**
 * Puts a day together from its cells: in, out, break, hours and status, or one that holds it all.
 */
public final class DayParts {
  /** A longer one is the time of day at which it begins or ends. */
  private static final int LONGEST_BREAK = 5 * 60;

  private final Function<String, DayCell> dayOf;
  private final List<Clock> times = new ArrayList<>();
  private final List<Clock> breakTimes = new ArrayList<>();
  private DayCell whole = DayCell.Empty.DAY;
  private DayCell hours = DayCell.Empty.DAY;
  private DayCell word = DayCell.Empty.DAY;
  private String unpaid = "";

  public DayParts(Function<String, DayCell> dayOf) {
    this.dayOf = dayOf;
  }

  /** Takes the cells in their order. False for one that has no place beside the earlier ones. */
  public boolean add(DayPart part, String text) {
    DayCell cell = dayOf.apply(text);
    boolean clock =
        part.isTime() && !cell.hasPair() && !text.isEmpty() && Character.isDigit(text.charAt(0));
    if (clock && part == DayPart.BREAK_TIME) {
      breakTimes.add(DayText.headedClock(text));
    } else if (clock) {
      if ((part == DayPart.END) == (times.size() % 2 == 0)) {
        times.add(Clock.MISSING);
      }
      times.add(DayText.headedClock(text));
    } else if (part == DayPart.DERIVED
        || part == DayPart.LEAVE
        || part == DayPart.MINUTES
        || cell instanceof DayCell.Empty) {
      return true;
    } else if (part == DayPart.BREAK && Character.isDigit(text.charAt(0))) {
      return addBreak(text, cell);
    } else if (cell instanceof DayCell.Code && part != DayPart.NONE) {
      word = word instanceof DayCell.Empty ? cell : word;
    } else if (part == DayPart.HOURS && !cell.hasPair()) {
      hours = DayText.asHours(cell);
    } else if (whole instanceof DayCell.Pairs first
        && cell instanceof DayCell.Pairs next
        && !first.equals(next)) {
      whole =
          new DayCell.Pairs(
              Stream.concat(first.times().stream(), next.times().stream()).toList(),
              first.unpaid(),
              first.note());
    } else if (whole instanceof DayCell.Empty) {
      whole = cell;
    } else {
      return whole.equals(cell);
    }
    return true;
  }

  /**
   * Times come first, then a word, then hours. Clocks write 0:00 to 0:00 for a day without work.
   */
  public DayCell day() {
    if (times.stream().anyMatch(time -> time.minutes() != 0 && !time.text().isEmpty())) {
      return new DayCell.Pairs(
          withBreaks(times), unpaid, word instanceof DayCell.Code code ? code.code() : "");
    }
    if (whole.hasPair() && (!unpaid.isEmpty() || !breakTimes.isEmpty())) {
      return new DayCell.Pairs(
          withBreaks(whole.times()),
          unpaid,
          whole instanceof DayCell.Pairs pairs ? pairs.note() : "");
    }
    boolean present =
        hours instanceof DayCell.Hours
            && word instanceof DayCell.Code code
            && code.code().length() == 1;
    return Stream.of(whole, present ? hours : word, hours)
        .filter(each -> !(each instanceof DayCell.Empty))
        .findFirst()
        .orElse(DayCell.Empty.DAY);
  }

  private boolean addBreak(String text, DayCell cell) {
    if (cell.hasPair()
        || (cell instanceof DayCell.Punches && cell.times().get(0).minutes() >= LONGEST_BREAK)) {
      breakTimes.addAll(cell.times());
    } else {
      unpaid =
          unpaid.isEmpty()
              ? text
              : Clock.at(
                      (int) Math.round(DayText.breakMinutes(unpaid) + DayText.breakMinutes(text)))
                  .text();
    }
    return true;
  }

  /** Breaks part the last pair. One with a single time leaves the day incomplete. */
  private List<Clock> withBreaks(List<Clock> work) {
    List<Clock> all = new ArrayList<>(work);
    if (all.size() % 2 == 1) {
      all.add(Clock.MISSING);
    }
    List<Clock> inner =
        new ArrayList<>(
            breakTimes.stream().allMatch(time -> time.minutes() == 0) ? List.of() : breakTimes);
    if (inner.size() % 2 == 1) {
      inner.add(Clock.MISSING);
    }
    all.addAll(all.size() - 1, inner);
    return all;
  }
}
