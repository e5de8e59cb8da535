package org.shiftlens.records.codes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.TimelessRows;
import org.shiftlens.records.kinds.Code;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Content;
import org.shiftlens.table.Names;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/** Reads the table of shifts, whose columns go by their headers and cells. */
final class ShiftTable {
  private static final Texts TEXTS = Texts.of(ShiftTable.class);

  private final Table table;
  private final Meanings meanings;
  private final int code;
  private final int unpaid;
  private final List<StampColumn> times;

  private ShiftTable(Table table, Meanings meanings) {
    this.table = table;
    this.meanings = meanings;
    this.unpaid =
        columns(header -> header.says(Term.BREAK) && !header.says(Term.PAID, Term.START, Term.END))
            .findFirst()
            .orElse(-1);
    int[] headed =
        columns(
                header ->
                    header.says(Term.START, Term.END) && !header.says(Term.BREAK, Term.VALIDITY))
            .toArray();
    int[] clocks =
        headed.length > 0
            ? headed
            : columns(header -> !header.says(Term.BREAK, Term.DURATION))
                .filter(index -> Content.of(table.column(index)) == Content.MOMENT)
                .toArray();
    this.times =
        IntStream.of(clocks)
            .mapToObj(index -> TimeRole.TIME_OF_DAY.read(table.column(index)))
            .toList();
    this.code =
        columns(header -> true)
            .filter(
                index -> index != unpaid && IntStream.of(clocks).noneMatch(clock -> clock == index))
            .boxed()
            .min(
                Comparator.comparing(
                        (Integer index) -> !Phrase.of(table.name(index)).says(Term.CODE))
                    .thenComparing(this::isRowNumber)
                    .thenComparingInt(this::longestIn))
            .orElse(-1);
  }

  /** By folded code. Refuses at the first bad row, since it would change whole plans. */
  static Map<String, Explained> read(Table table, Meanings meanings) {
    BadRows.refuseAnyIn(table, Slot.SHIFTS);
    ShiftTable shifts = new ShiftTable(table, meanings);
    if (shifts.code < 0 || table.columnCount() < 2 || shifts.times.size() % 2 != 0) {
      throw new SettingIssue(Slot.SHIFTS, TEXTS.get("shifts.columns")).asRefusal();
    }
    Map<String, Explained> ofCode = new HashMap<>();
    for (int each = 0; each < table.rowCount(); each++) {
      int row = each;
      shifts
          .explain(row)
          .ifPresent(
              means ->
                  ofCode.merge(
                      Names.fold(table.cell(row, shifts.code).text()),
                      means,
                      (first, next) -> shifts.joined(first, next, row)));
    }
    return ofCode;
  }

  /** For a table that {@link #read} accepts. */
  static List<String> codesIn(Table table, Meanings meanings) {
    int column = new ShiftTable(table, meanings).code;
    return IntStream.range(0, table.rowCount())
        .mapToObj(row -> Names.trim(table.cell(row, column).text()))
        .toList();
  }

  /** Empty if the row has neither times nor a word that we know. */
  private Optional<Explained> explain(int row) {
    List<Cell> clocks = new ArrayList<>();
    for (int at = 0; at < times.size(); at += 2) {
      long from = times.get(at).stamps()[row];
      long to = times.get(at + 1).stamps()[row];
      if (!Stamps.isCode(from) && !Stamps.isCode(to)) {
        boolean none = StampParts.clock(from) == 0 && StampParts.clock(to) == 0;
        Stream.of(from, to)
            .filter(any -> !none)
            .forEach(stamp -> clocks.add(Explained.time(StampParts.clock(stamp))));
      } else if (hasDigits(times.get(at).cell(row)) || hasDigits(times.get(at + 1).cell(row))) {
        throw BadRows.refusal(Slot.SHIFTS, table, row, code, TEXTS.get("shifts.notTimes"));
      }
    }
    List<String> words =
        columns(header -> true)
            .filter(index -> index != code)
            .mapToObj(index -> Names.trim(table.cell(row, index).text()))
            .filter(text -> !text.isEmpty())
            .toList();
    Optional<String> leave =
        words.stream()
            .filter(text -> text.length() > 2 && Codes.isAbsence(text, meanings))
            .findFirst();
    if (times.isEmpty() && leave.isEmpty()) {
      words.stream()
          .filter(text -> text.matches("\\d[\\d:. ]*[-–][\\d:. ]+"))
          .findFirst()
          .ifPresent(range -> clocks.addAll(Explained.of(Code.ofShift("", range)).times()));
    }
    if (!clocks.isEmpty()) {
      return Optional.of(
          new Explained(
              clocks,
              unpaid < 0 ? Cell.empty() : table.cell(row, unpaid),
              Cell.ofText(leave.orElse(""))));
    }
    return leave
        .map(Explained::ofType)
        .or(
            () ->
                words.stream()
                    .filter(TimelessRows::saysOff)
                    .findFirst()
                    .filter(off -> !times.isEmpty() || words.size() == 1)
                    .map(off -> Explained.OFF));
  }

  /** A second row for a code is the second part of a split shift, if it starts after the first. */
  private Explained joined(Explained first, Explained next, int row) {
    if (first.equals(next)) {
      return first;
    }
    if (first.times().isEmpty()
        || next.times().isEmpty()
        || !next.unpaidBreak().isEmpty()
        || next.times().get(0).text().compareTo(first.times().get(first.times().size() - 1).text())
            < 0) {
      throw BadRows.refusal(Slot.SHIFTS, table, row, code, TEXTS.get("shifts.twice"));
    }
    return new Explained(
        Stream.concat(first.times().stream(), next.times().stream()).toList(),
        first.unpaidBreak(),
        first.type());
  }

  private IntStream columns(Predicate<Phrase> header) {
    return IntStream.range(0, table.columnCount())
        .filter(index -> header.test(Phrase.of(table.name(index))));
  }

  private boolean isRowNumber(int index) {
    return Content.of(table.column(index)) == Content.NUMBER;
  }

  private int longestIn(int index) {
    return IntStream.range(0, table.rowCount())
        .map(
            row ->
                table.cell(row, index).isEmpty()
                    ? Integer.MAX_VALUE
                    : table.cell(row, index).text().length())
        .max()
        .orElse(0);
  }

  private static boolean hasDigits(Cell cell) {
    return cell.text().chars().anyMatch(Character::isDigit);
  }
}
