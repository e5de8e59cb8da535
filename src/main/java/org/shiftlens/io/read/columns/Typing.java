package org.shiftlens.io.read.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** Gives the texts of a column their types. Every cell keeps its spelling, except date-times. */
final class Typing {
  /**
   * How spreadsheet exports keep text from becoming a number or date: {@code ="007"}, {@code
   * ="1-2"}.
   */
  private static final Pattern GUARDED = Pattern.compile("=\"[^\"]+\"");

  /** An apostrophe does the same for digits: {@code '00041}. */
  private static final Pattern QUOTED_DIGITS = Pattern.compile("'\\d+");

  /** A column with the type that describes it. */
  record Typed(Column column, ColumnType type) {}

  private final DateOrder order;
  private final Set<Character> usualMarks;

  /** A usual mark is the decimal mark that one of the files has when nothing says otherwise. */
  Typing(DateOrder order, Set<Character> usualMarks) {
    this.order = order;
    this.usualMarks = usualMarks;
  }

  /** The cells that a column holds as text, each once. */
  static List<Cell> valuesOf(Column raw) {
    return raw instanceof StampColumn stamps ? stamps.others() : raw.coded().values();
  }

  static OrderEvidence evidenceOf(Column raw) {
    OrderEvidence evidence = new OrderEvidence();
    TimeText parser = new TimeText(DateOrder.DMY);
    for (Cell cell : valuesOf(raw)) {
      if ((cell.text().indexOf('/') > 0 || cell.text().indexOf('-') > 0)
          && parser.mayRead(cell.text())) {
        parser.parse(cell.text());
        evidence.note(parser.hint(), cell.text());
      }
    }
    return evidence;
  }

  Typed type(Column raw, @Nullable ColumnType chosen) {
    List<Cell> cells = typed(valuesOf(raw), chosen == ColumnType.NUMBER);
    ColumnType found = raw instanceof StampColumn ? ColumnType.DATE_TIME : typeOf(cells);
    if (chosen == ColumnType.TEXT) {
      // Among texts, a few times keep their meaning, so that confirming the type changes no result.
      return new Typed(
          with(
              raw,
              cells.stream()
                  .map(
                      cell ->
                          found == chosen && cell instanceof Cell.Moment
                              ? cell
                              : Cell.ofText(cell.text()))
                  .toList()),
          chosen);
    }
    Column column = with(raw, cells);
    if (chosen != null && chosen != found && chosen != ColumnType.NUMBER) {
      TimeRole role = chosen == ColumnType.TIME ? TimeRole.TIME_OF_DAY : TimeRole.DATE;
      return new Typed(role.read(column), chosen);
    }
    boolean stamped = found == ColumnType.DATE_TIME || cells.stream().anyMatch(Typing::hasOffset);
    return new Typed(stamped ? stampsOf(column, cells) : column, chosen != null ? chosen : found);
  }

  private List<Cell> typed(List<Cell> texts, boolean zerosAreNumbers) {
    char mark = decimalMarkOf(texts);
    TimeText parser = new TimeText(order);
    List<Cell> cells = new ArrayList<>(texts.size());
    for (Cell cell : texts) {
      String text = cell.text();
      double number =
          zerosAreNumbers || !NumberText.hasLeadingZero(text) ? numberOf(text, mark) : Double.NaN;
      long stamp =
          Double.isNaN(number) && parser.mayRead(text) ? parser.parse(text) : TimeText.UNREADABLE;
      if (!Double.isNaN(number)) {
        cells.add(
            zerosAreNumbers && NumberText.hasLeadingZero(text)
                ? Cell.ofNumber(number)
                : new Cell.Numeric(number, text));
      } else if (stamp != TimeText.UNREADABLE) {
        cells.add(new Cell.Moment(stamp, text));
      } else if (text.equals("true") || text.equals("false")) {
        cells.add(new Cell.Flag(text.equals("true")));
      } else if (text.startsWith("=") && GUARDED.matcher(text).matches()) {
        cells.add(Cell.ofText(text.substring(2, text.length() - 1)));
      } else if (text.startsWith("'") && QUOTED_DIGITS.matcher(text).matches()) {
        cells.add(Cell.ofText(text.substring(1)));
      } else {
        cells.add(cell);
      }
    }
    return cells;
  }

  /** 1.234 is a number only if its column or its kind of file tells which. */
  private double numberOf(String text, char mark) {
    double withPoint = NumberText.parse(text, '.');
    double withComma = NumberText.parse(text, ',');
    if (Double.isNaN(withPoint) || Double.isNaN(withComma) || withPoint == withComma) {
      return Double.isNaN(withPoint) ? withComma : withPoint;
    }
    if (usualMarks.size() > 1) {
      // The column's other numbers may all be from a file of the other kind.
      return Double.NaN;
    }
    char usualMark = usualMarks.iterator().next();
    boolean usualAsDecimal = text.indexOf(usualMark) >= 0;
    if (mark == 0 ? !usualAsDecimal : usualAsDecimal && mark != usualMark) {
      return Double.NaN;
    }
    return (mark == 0 ? usualMark : mark) == '.' ? withPoint : withComma;
  }

  /** The only decimal mark that the column's unambiguous numbers have, or zero. */
  private static char decimalMarkOf(List<Cell> texts) {
    boolean point = false;
    boolean comma = false;
    for (Cell cell : texts) {
      boolean withPoint = !Double.isNaN(NumberText.parse(cell.text(), '.'));
      boolean withComma = !Double.isNaN(NumberText.parse(cell.text(), ','));
      point |= withPoint && !withComma;
      comma |= withComma && !withPoint;
    }
    return point == comma ? 0 : point ? '.' : ',';
  }

  private static ColumnType typeOf(List<Cell> cells) {
    int[] counts = new int[ColumnType.values().length];
    int filled = 0;
    for (Cell cell : cells) {
      filled += cell.isEmpty() ? 0 : 1;
      counts[typeOf(cell).ordinal()] += cell.isEmpty() ? 0 : 1;
    }
    for (ColumnType type : List.of(ColumnType.DATE_TIME, ColumnType.DATE, ColumnType.TIME)) {
      if (filled > 0 && 2 * counts[type.ordinal()] >= filled) {
        return type;
      }
    }
    return filled > 0 && counts[ColumnType.NUMBER.ordinal()] == filled
        ? ColumnType.NUMBER
        : ColumnType.TEXT;
  }

  private static ColumnType typeOf(Cell cell) {
    if (cell instanceof Cell.Moment moment) {
      return switch (Stamps.kind(moment.stamp())) {
        case DATE -> ColumnType.DATE;
        case TIME -> ColumnType.TIME;
        default -> ColumnType.DATE_TIME;
      };
    }
    return cell instanceof Cell.Numeric ? ColumnType.NUMBER : ColumnType.TEXT;
  }

  private static boolean hasOffset(Cell cell) {
    return cell instanceof Cell.Moment moment && Stamps.hasOffset(moment.stamp());
  }

  private static Column with(Column raw, List<Cell> cells) {
    return raw instanceof StampColumn stamps
        ? new StampColumn(stamps.stamps(), cells, stamps.mayHaveOffsets())
        : new CodedColumn(raw.coded().codes(), cells);
  }

  /** The column with its moments as stamps, except those that need their spelling. */
  private static Column stampsOf(Column column, List<Cell> cells) {
    long[] ofValue = new long[cells.size()];
    Arrays.setAll(
        ofValue,
        code ->
            cells.get(code) instanceof Cell.Moment moment && !moment.isDoubtful()
                ? moment.stamp()
                : Stamps.code(code));
    return StampColumn.of(column, ofValue);
  }
}
