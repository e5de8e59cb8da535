package org.shiftlens.timeliness;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.table.Column;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Amount;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** A check whose columns have been read. As a step, it judges every row. */
record Rule(
    TimeField start, TimeField end, Amount allowed, @Nullable EarlierEnd earlierEnd, Zone zone)
    implements Memo.Step<Verdicts> {
  private static final Texts TEXTS = Texts.of(Rule.class);
  private static final int MOST_UNREADABLE = 1_000_000;

  /** Finds what only the cells can show to be wrong with the check of that index. */
  void check(SettingsCheck settings, int index) {
    checkCells(start, settings, CheckPart.START.of(index));
    checkCells(end, settings, CheckPart.END.of(index));
    if (start.readable() == 0 || end.readable() == 0) {
      return;
    }
    if (start.timesOfDay() != end.timesOfDay()) {
      TimeField times = start.timesOfDay() ? start : end;
      TimeField dates = start.timesOfDay() ? end : start;
      settings.fail(
          CheckPart.END.of(index), TEXTS.get("timeBesideDate", times.name(), dates.name()));
    } else if (start.timesOfDay() && earlierEnd == null) {
      earlierEnds()
          .findFirst()
          .ifPresent(row -> settings.fail(TimelinessField.EARLIER_END, askAbout(row)));
    }
  }

  @Override
  public Verdicts compute(Progress progress) {
    int[] codes = new int[start.values().length];
    Chunks.ofRows(codes.length)
        .run(
            progress,
            (chunk, first, last) -> {
              for (int row = first; row < last; row++) {
                if (judges(row)) {
                  codes[row] = to(row) <= deadline(row) ? Verdicts.ON_TIME : Verdicts.LATE;
                }
              }
            });
    return new Verdicts(this, codes);
  }

  /** Without a date there is no change of the clocks, so a day has 24 hours. */
  boolean timesOfDay() {
    return start.timesOfDay() || end.timesOfDay();
  }

  boolean wholeDays() {
    return start.bareDates() && end.bareDates();
  }

  boolean judges(int row) {
    return start.has(row) && end.has(row);
  }

  long from(int row) {
    return start.values()[row];
  }

  long to(int row) {
    long stated = end.values()[row];
    return stated < from(row) && timesOfDay() && earlierEnd == EarlierEnd.NEXT_DAY
        ? stated + Millis.DAY
        : stated;
  }

  long deadline(int row) {
    return allowed.after(from(row), timesOfDay() ? Zone.UTC : zone);
  }

  /** The rows whose end, as it is stated, is before their start. */
  IntStream earlierEnds() {
    return IntStream.range(0, start.values().length)
        .filter(row -> judges(row) && end.values()[row] < from(row));
  }

  /** From start to end: in calendar days between two dates, otherwise as elapsed time. */
  Column differences() {
    int size = start.values().length;
    if (!wholeDays()) {
      return new DurationColumn(size, row -> judges(row) ? to(row) - from(row) : Millis.NONE);
    }
    double[] days = new double[size];
    Arrays.parallelSetAll(
        days, row -> judges(row) ? zone.dayOf(to(row)) - zone.dayOf(from(row)) : Double.NaN);
    return new NumberColumn(days);
  }

  private String askAbout(int row) {
    return TEXTS.get(
        "askEarlierEnd",
        start.table().origins().of(row).describe(),
        DisplayText.time(from(row)),
        DisplayText.time(end.values()[row]));
  }

  private static void checkCells(TimeField field, SettingsCheck settings, Setting setting) {
    if (field.unreadable() > (field.readable() == 0 ? 0 : MOST_UNREADABLE)) {
      int row =
          IntStream.range(0, field.values().length)
              .filter(field::isUnreadable)
              .findFirst()
              .orElseThrow();
      settings.fail(
          setting,
          TEXTS.get("noTimes", field.name(), field.table().cell(row, field.column()).text()));
    }
  }
}
