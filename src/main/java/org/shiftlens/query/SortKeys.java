package org.shiftlens.query;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.text.CollationKey;
import java.text.Collator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.text.Language;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/**
 * Gives each row of a column a number that sorts as its cell does. Empty cells always come last.
 */
public final class SortKeys {
  private static final long LAST = Long.MAX_VALUE;
  private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

  private SortKeys() {}

  static IntToLongFunction of(Column column, boolean ascending) {
    IntToLongFunction keys = ascending(column);
    return ascending
        ? keys
        : row -> {
          long key = keys.applyAsLong(row);
          return key == LAST ? LAST : -key;
        };
  }

  /**
   * The indexes of the cells in their order: figures by size, then text as the language sorts it.
   */
  public static int[] order(List<Cell> cells) {
    Collator collator = Collator.getInstance(Language.locale());
    double[] amounts = cells.stream().mapToDouble(SortKeys::amountOf).toArray();
    CollationKey[] texts = new CollationKey[cells.size()];
    for (int i = 0; i < texts.length; i++) {
      // Padded, so that "Shift 2" comes before "Shift 10".
      String text = Double.isNaN(amounts[i]) ? cells.get(i).text() : "";
      texts[i] =
          collator.getCollationKey(
              DIGITS
                  .matcher(text)
                  .replaceAll(digits -> "0".repeat(18 - digits.group().length()) + digits.group()));
    }
    int[] order = IntStream.range(0, cells.size()).toArray();
    IntArrays.mergeSort(
        order,
        (a, b) -> {
          int byAmount = Double.compare(amounts[a], amounts[b]);
          return byAmount != 0 ? byAmount : texts[a].compareTo(texts[b]);
        });
    return order;
  }

  private static IntToLongFunction ascending(Column column) {
    if (column instanceof SelectedColumn view) {
      IntToLongFunction source = ascending(view.source());
      return row -> view.rows()[row] < 0 ? LAST : source.applyAsLong(view.rows()[row]);
    }
    if (column instanceof CodedColumn coded) {
      long[] ranks = new long[coded.values().size()];
      int[] order = order(coded.values());
      for (int rank = 0; rank < order.length; rank++) {
        ranks[order[rank]] = coded.values().get(order[rank]).isEmpty() ? LAST : rank;
      }
      return row -> ranks[coded.codes()[row]];
    }
    if (column instanceof StampColumn times) {
      return row -> Stamps.isCode(times.stamps()[row]) ? LAST : Stamps.wall(times.stamps()[row]);
    }
    if (column instanceof NumberColumn numbers) {
      return row -> {
        long bits = Double.doubleToLongBits(numbers.values()[row]);
        return Double.isNaN(numbers.values()[row]) ? LAST : bits ^ ((bits >> 63) & Long.MAX_VALUE);
      };
    }
    return row -> column.key(row) == Millis.NONE ? LAST : column.key(row);
  }

  private static double amountOf(Cell cell) {
    if (cell instanceof Cell.Numeric number) {
      return number.value();
    }
    if (cell instanceof Cell.Moment moment) {
      return (double) Stamps.wall(moment.stamp());
    }
    return cell instanceof Cell.Elapsed elapsed ? (double) elapsed.millis() : Double.NaN;
  }
}
