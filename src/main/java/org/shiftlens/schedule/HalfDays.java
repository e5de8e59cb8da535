package org.shiftlens.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Flags;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** Reads which part of a day is a holiday. */
public final class HalfDays {
  /** The time of day at which a holiday starts on its first day, and ends on its last. */
  public record Part(long start, long endExclusive) {
    public static final Part WHOLE = new Part(0, Millis.DAY);

    /** As a half-day column holds it; empty for the whole day. */
    public String text() {
      return equals(WHOLE) ? "" : DisplayText.time(start) + "–" + DisplayText.time(endExclusive);
    }
  }

  private static final long NOON = 12 * Millis.HOUR;
  private static final Set<String> HALF =
      Set.of(
          "0.5",
          "0,5",
          "0.50",
          "0,50",
          "½",
          "1/2",
          "50%",
          "half",
          "half day",
          "halb",
          "halbtags",
          "halber tag",
          "pm",
          "afternoon",
          "nachmittag",
          "nachmittags");
  private static final Set<String> MORNING = Set.of("am", "morning", "vormittag", "vormittags");
  private static final Set<String> WHOLE =
      Set.of("100%", "full", "full day", "whole", "ganz", "ganztags", "ganzer tag");
  private static final Pattern ONE = Pattern.compile("1([.,]0+)?");
  private static final Pattern RANGE = Pattern.compile("(\\d.*?) ?[-–] ?(\\d.*)");

  private HalfDays() {}

  /** For each row of a calendar, on the zone's clock, what its first and last second cover. */
  public static List<Part> ofEvents(Table calendar, int firstIndex, int lastIndex) {
    long[] firsts = TimeRole.DATE.read(calendar.column(firstIndex)).stamps();
    long[] lasts = TimeRole.DATE.read(calendar.column(lastIndex)).stamps();
    List<Part> parts = new ArrayList<>();
    for (int row = 0; row < firsts.length; row++) {
      boolean ends = Stamps.kind(lasts[row]) == Stamps.Kind.DATE_TIME && lasts[row] != firsts[row];
      long end = ends ? StampParts.clock(lasts[row]) + Millis.SECOND : Millis.DAY;
      parts.add(
          new Part(
              StampParts.clock(firsts[row]), end >= Millis.DAY - Millis.MINUTE ? Millis.DAY : end));
    }
    return parts;
  }

  /** For each row, what a half-day column says. */
  static List<Part> of(Table table, @Nullable ColumnRef ref) {
    if (ref == null) {
      return Collections.nCopies(table.rowCount(), Part.WHOLE);
    }
    Column column = table.column(ref);
    // Beside 0.5, a 1 is the share of the day; by itself it is a yes.
    boolean shares =
        column.coded().values().stream().anyMatch(cell -> HALF.contains(Names.fold(cell.text())));
    long[] times = TimeRole.TIME_OF_DAY.read(column).stamps();
    List<Part> parts = new ArrayList<>();
    for (int row = 0; row < times.length; row++) {
      Optional<Part> part = partOf(column.cell(row), times[row], shares);
      if (part.isEmpty()) {
        throw BadRows.refusal(
            ScheduleField.HOLIDAY_HALF,
            table,
            row,
            ref.indexIn(table),
            Texts.of(HalfDays.class).get("notAHalfDay"));
      }
      parts.add(part.get());
    }
    return parts;
  }

  private static Optional<Part> partOf(Cell cell, long stamp, boolean shares) {
    String text = Names.fold(cell.text());
    Optional<Boolean> flag = Flags.read(cell);
    if (WHOLE.contains(text) || (shares && ONE.matcher(text).matches())) {
      return Optional.of(Part.WHOLE);
    }
    if (HALF.contains(text) || flag.isPresent()) {
      return Optional.of(new Part(flag.orElse(true) ? NOON : 0, Millis.DAY));
    }
    if (MORNING.contains(text)) {
      return Optional.of(new Part(0, NOON));
    }
    Matcher range = RANGE.matcher(text);
    if (range.matches()) {
      TimeText parser = new TimeText(DateOrder.DMY);
      return between(parser.parse(range.group(1)), parser.parse(range.group(2)));
    }
    return between(stamp, Stamps.time(Millis.DAY));
  }

  private static Optional<Part> between(long from, long to) {
    Part part = new Part(Stamps.wall(from), Stamps.wall(to) == 0 ? Millis.DAY : Stamps.wall(to));
    boolean times = Stamps.kind(from) == Stamps.Kind.TIME && Stamps.kind(to) == Stamps.Kind.TIME;
    return Optional.of(part)
        .filter(
            each ->
                times
                    && each.start() >= 0
                    && each.start() < Millis.DAY
                    && each.endExclusive() <= Millis.DAY);
  }
}
