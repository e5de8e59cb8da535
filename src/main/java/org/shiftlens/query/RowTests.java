package org.shiftlens.query;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.LongToIntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.Content;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.Names;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Tests of a column's rows that look at each distinct value only once. Not for two threads. */
@SuppressWarnings("UnnecessaryLambda") // Its constants are compared by identity.
final class RowTests {
  /** Tests that are known to fail are these very objects. */
  private static final IntPredicate NONE = row -> false;

  private static final LongPredicate NO_STAMP = stamp -> false;

  /** So many values are tested beforehand, to learn whether any passes. */
  private static final int FEW_VALUES = 1 << 12;

  private RowTests() {}

  static IntPredicate of(Column column, ColumnFilter filter) {
    if (filter instanceof ColumnFilter.Values values) {
      return matching(column, cell -> values.texts().contains(cell.text()), null);
    }
    if (filter instanceof ColumnFilter.Between range) {
      return matching(
          column,
          cell -> amountOf(cell) >= range.least() && amountOf(cell) <= range.most(),
          NO_STAMP);
    }
    DateRange days = ((ColumnFilter.Days) filter).days();
    long from = days.firstDay() * Millis.DAY;
    long to = (days.lastDay() + 1) * Millis.DAY;
    LongPredicate within = stamp -> Stamps.wall(stamp) >= from && Stamps.wall(stamp) < to;
    return matching(
        column, cell -> cell instanceof Cell.Moment moment && within.test(moment.stamp()), within);
  }

  /** Whether any cell of a row has the word. Most columns cannot, and are not asked. */
  static IntPredicate containing(Table table, String foldedWord, Function<Cell, String> shown) {
    Predicate<Cell> contains = cell -> Names.fold(shown.apply(cell)).contains(foldedWord);
    boolean hasLetter = foldedWord.chars().anyMatch(Character::isLetter);
    LongPredicate ofStamp = hasLetter ? NO_STAMP : inDateOrTime(contains);
    return IntStream.range(0, table.columnCount())
        .mapToObj(table::column)
        .filter(column -> !hasLetter || Content.of(column) != Content.DURATION)
        .map(column -> matching(column, contains, ofStamp))
        .filter(test -> test != NONE)
        .reduce(IntPredicate::or)
        .orElse(NONE);
  }

  /** A word has no blank, so in a date-time it lies either in the date or in the time. */
  private static LongPredicate inDateOrTime(Predicate<Cell> contains) {
    LongPredicate part = remembered(stamp -> contains.test(Cell.ofStamp(stamp)));
    return stamp ->
        Stamps.kind(stamp) != Stamps.Kind.DATE_TIME
            ? part.test(stamp)
            : part.test(Stamps.date(Millis.dayOf(Stamps.wall(stamp))))
                || part.test(Stamps.time(Millis.timeOfDay(Stamps.wall(stamp))));
  }

  /** Takes, where there is one, a test of stamps that spares making a cell of each. */
  private static IntPredicate matching(
      Column column, Predicate<Cell> test, @Nullable LongPredicate ofStamp) {
    if (column instanceof SelectedColumn view) {
      IntPredicate source = matching(view.source(), test, ofStamp);
      boolean absent = test.test(view.absent());
      int[] rows = view.rows();
      return source == NONE && !absent
          ? NONE
          : row -> rows[row] < 0 ? absent : source.test(rows[row]);
    }
    if (column instanceof CodedColumn coded) {
      IntPredicate ofCode = ofCodes(coded.values(), test);
      return ofCode == NONE ? NONE : row -> ofCode.test(coded.codes()[row]);
    }
    if (ofStamp != null && column instanceof StampColumn times) {
      IntPredicate ofCode = ofCodes(times.others(), test);
      if (ofCode == NONE && ofStamp == NO_STAMP) {
        return NONE;
      }
      long[] stamps = times.stamps();
      return row ->
          Stamps.isCode(stamps[row])
              ? ofCode.test(Stamps.codeOf(stamps[row]))
              : ofStamp.test(stamps[row]);
    }
    if (ofStamp != null && column instanceof InstantColumn times) {
      boolean empty = test.test(Cell.empty());
      if (!empty && ofStamp == NO_STAMP) {
        return NONE;
      }
      return row -> times.instants()[row] == Millis.NONE ? empty : ofStamp.test(times.stamp(row));
    }
    Long2IntMap answers = new Long2IntOpenHashMap();
    return row -> {
      long key = column.key(row);
      if (!answers.containsKey(key)) {
        answers.put(key, test.test(column.cell(row)) ? 1 : 0);
      }
      return answers.get(key) == 1;
    };
  }

  private static IntPredicate ofCodes(List<Cell> values, Predicate<Cell> test) {
    if (values.size() <= FEW_VALUES && values.stream().noneMatch(test)) {
      return NONE;
    }
    byte[] answers = new byte[values.size()];
    return code -> {
      if (answers[code] == 0) {
        answers[code] = (byte) (test.test(values.get(code)) ? 1 : -1);
      }
      return answers[code] > 0;
    };
  }

  private static LongPredicate remembered(LongPredicate test) {
    Long2IntMap answers = new Long2IntOpenHashMap();
    LongToIntFunction ask = value -> test.test(value) ? 1 : 0;
    return value -> answers.computeIfAbsent(value, ask) == 1;
  }

  private static double amountOf(Cell cell) {
    if (cell instanceof Cell.Elapsed elapsed) {
      return (double) elapsed.millis() / Millis.HOUR;
    }
    return cell instanceof Cell.Numeric number ? number.value() : Double.NaN;
  }
}
