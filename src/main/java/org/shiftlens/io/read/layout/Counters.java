package org.shiftlens.io.read.layout;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/**
 * Finds the column that only numbers a sheet's rows, and so gives one person another number on the
 * next.
 */
public final class Counters {
  private static final int ROWS_TRIED = 40;

  private Counters() {}

  public static boolean counts(String header, SheetCells sheet, int firstRow, int column) {
    Phrase words = Phrase.of(header);
    if (!words.words().isEmpty() && !words.is(Term.RUNNING_NUMBER)) {
      return false;
    }
    List<String> numbers =
        IntStream.range(firstRow, firstRow + ROWS_TRIED)
            .mapToObj(row -> sheet.at(row, column).replaceFirst("\\.$", ""))
            .filter(text -> text.matches("\\d+"))
            .toList();
    return !numbers.isEmpty()
        && IntStream.range(0, numbers.size())
            .allMatch(
                at ->
                    numbers.get(at).equals("1")
                        || (at > 0 && numbers.get(at).equals(next(numbers.get(at - 1)))));
  }

  private static String next(String number) {
    return new BigInteger(number).add(BigInteger.ONE).toString();
  }
}
