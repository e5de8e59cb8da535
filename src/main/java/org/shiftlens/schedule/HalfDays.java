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
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Flags;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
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

    /** With another end; 00:00 and 23:59 are how tables write the end of the day. */
    Part until(long end) {
      return new Part(start, end <= 0 || end >= Millis.DAY - Millis.MINUTE ? Millis.DAY : end);
    }

    /** As a half-day column holds it; empty for the whole day. */
    public String text() {
      return equals(WHOLE) ? "" : DisplayText.time(start) + "–" + DisplayText.time(endExclusive);
    }
  }

  private static final long NOON = 12 * Millis.HOUR;
  private static final Part AFTERNOON = new Part(NOON, Millis.DAY);
  private static final Set<String> HALF = Set.of("0.5", "0,5", "0.50", "0,50", "½", "1/2", "50%");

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

  /** Whether a cell names half a day, by itself or as in "Christmas Eve (half day)". */
  public static boolean isHalf(String text) {
    Phrase words = Phrase.of(text);
    return HALF.contains(Names.fold(text))
        || (words.is(Term.HALF) && text.chars().noneMatch(Character::isDigit))
        || words.says(Term.HALF_DAY);
  }

  /** Whether a cell names a whole day, in a column that has half days too. */
  public static boolean isWhole(String text) {
    return text.isEmpty()
        || text.equals("100%")
        || ONE.matcher(text).matches()
        || Phrase.of(text).is(Term.WHOLE);
  }

  /** For each row, what a half-day column says. */
  static List<Part> of(Table table, @Nullable ColumnRef ref) {
    if (ref == null) {
      return Collections.nCopies(table.rowCount(), Part.WHOLE);
    }
    Column column = table.column(ref);
    // Beside 0.5, a 1 is the share of the day; by itself it is a yes.
    List<Cell> values = column.coded().values();
    boolean shares = values.stream().anyMatch(cell -> isHalf(cell.text()));
    Phrase header = table.header(ref.indexIn(table));
    // Among names or types, whatever does not say "half day" is a whole one.
    boolean freeText =
        !header.says(Term.HALF)
            && values.stream().anyMatch(cell -> Phrase.of(cell.text()).says(Term.HALF_DAY));
    // Under "Full day" the no marks a half day, or the empty cell where no cell says no.
    boolean marksWhole = header.says(Term.WHOLE) && !header.says(Term.HALF) && !shares;
    boolean saysNo =
        values.stream()
            .anyMatch(cell -> !cell.isEmpty() && Flags.read(cell).equals(Optional.of(false)));
    long[] times = TimeRole.TIME_OF_DAY.read(column).stamps();
    List<Part> parts = new ArrayList<>();
    for (int row = 0; row < times.length; row++) {
      Cell cell = column.cell(row);
      Optional<Part> part =
          marksWhole && Flags.read(cell).isPresent()
              ? Flags.read(cell)
                  .map(whole -> whole || (saysNo && cell.isEmpty()) ? Part.WHOLE : AFTERNOON)
              : partOf(cell, times[row], shares)
                  .or(() -> Optional.of(Part.WHOLE).filter(whole -> freeText));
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
    if (isWhole(text) && (shares || flag.isEmpty())) {
      return Optional.of(Part.WHOLE);
    }
    if (isHalf(text)) {
      return Optional.of(Phrase.of(text).says(Term.MORNING) ? new Part(0, NOON) : AFTERNOON);
    }
    if (flag.isPresent()) {
      return flag.map(half -> half ? AFTERNOON : Part.WHOLE);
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
