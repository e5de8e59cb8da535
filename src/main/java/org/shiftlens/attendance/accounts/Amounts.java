package org.shiftlens.attendance.accounts;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Reads columns of hours and of days, which may have a sign. */
public final class Amounts {
  private static final Texts TEXTS = Texts.of(Amounts.class);

  /** Payroll programs also put the minus last, or brackets around. */
  private static final Pattern NEGATIVE = Pattern.compile("[-−–] ?(.+)|(.+?) ?[-−–]|\\((.+)\\)");

  private static final Pattern CLOCK =
      Pattern.compile(
          "(\\d{1,5}):([0-5]\\d)(?::([0-5]\\d))? ?(?:%s)?".formatted(Word.HOURS.pattern()));
  private static final Pattern DAYS =
      Pattern.compile("(\\d{1,3}(?:[.,]\\d+)?)? ?(½)? ?(\\p{L}*)\\.?");

  private record Signed(int sign, String size) {
    static Signed of(Cell cell) {
      String text =
          cell instanceof Cell.Numeric number && !number.text().matches("-?\\d*[.,]?\\d{0,2}")
              ? Cell.ofNumber(number.value()).text()
              : Names.fold(cell.text());
      if (text.matches("[-−–]?")
          || (Phrase.of(text).is(Term.NOTHING) && text.chars().noneMatch(Character::isDigit))) {
        return new Signed(0, "");
      }
      Matcher negative = NEGATIVE.matcher(text);
      return negative.matches()
          ? new Signed(
              -1,
              IntStream.of(1, 2, 3)
                  .mapToObj(negative::group)
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElseThrow())
          : new Signed(1, text.replaceFirst("^\\+ ?", ""));
    }
  }

  private Amounts() {}

  /** Milliseconds for each row, or {@link Millis#NONE} for an empty one. Refuses at a bad row. */
  public static long[] hours(Table table, ColumnRef column, Setting setting) {
    List<Signed> cells = cellsOf(table, column);
    StampColumn lengths =
        TimeRole.DURATION.read(
            CodedColumn.of(cells.stream().map(cell -> Cell.ofText(cell.size())).toList()));
    long[] millis = new long[cells.size()];
    for (int row = 0; row < millis.length; row++) {
      Signed cell = cells.get(row);
      Matcher clock = CLOCK.matcher(cell.size());
      long stamp = lengths.stamps()[row];
      if (cell.sign() == 0) {
        millis[row] = Millis.NONE;
      } else if (clock.matches()) {
        millis[row] =
            cell.sign()
                * (Long.parseLong(clock.group(1)) * Millis.HOUR
                    + Long.parseLong(clock.group(2)) * Millis.MINUTE
                    + Long.parseLong(Objects.requireNonNullElse(clock.group(3), "0"))
                        * Millis.SECOND);
      } else if (Stamps.kind(stamp) == Stamps.Kind.TIME && Stamps.wall(stamp) >= 0) {
        millis[row] = cell.sign() * Stamps.wall(stamp);
      } else {
        throw BadRows.refusal(
            setting,
            table,
            row,
            column.indexIn(table),
            TEXTS.get(cell.size().matches("\\d+[.,]\\d+") ? "hours.doubtful" : "hours.unreadable"));
      }
    }
    return millis;
  }

  /** Days for each row, or NaN for an empty one. Refuses at a bad row. */
  public static double[] days(Table table, ColumnRef column, Setting setting) {
    List<Signed> cells = cellsOf(table, column);
    double[] days = new double[cells.size()];
    for (int row = 0; row < days.length; row++) {
      Signed cell = cells.get(row);
      Matcher parts = DAYS.matcher(cell.size());
      if (cell.sign() == 0) {
        days[row] = Double.NaN;
      } else if (parts.matches()
          && (parts.group(1) != null || parts.group(2) != null)
          && Phrase.of(parts.group(3)).saysOnly(Term.DAYS, Term.DAY)) {
        days[row] =
            cell.sign()
                * Days.exact(
                    (parts.group(1) == null ? 0 : NumberText.parseUngrouped(parts.group(1)))
                        + (parts.group(2) == null ? 0 : 0.5));
      } else {
        throw BadRows.refusal(
            setting, table, row, column.indexIn(table), TEXTS.get("days.unreadable"));
      }
    }
    return days;
  }

  private static List<Signed> cellsOf(Table table, ColumnRef column) {
    CodedColumn coded = table.column(column).coded();
    List<Signed> values = coded.values().stream().map(Signed::of).toList();
    return IntStream.of(coded.codes()).mapToObj(values::get).toList();
  }
}
