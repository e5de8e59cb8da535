package org.shiftlens.io.read.layout.grids;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Names;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** Unpivots a grid whose rows are shifts and whose cells name who has them. */
final class ShiftRows {
  private static final Pattern BETWEEN_NAMES =
      Pattern.compile("\\s*(?:[,;/&+\\n]|\\s" + Word.AND.pattern() + "\\s)\\s*");

  private ShiftRows() {}

  /** Whether a cell may hold names, and is no code, time or word for leave. */
  static boolean mayNamePeople(String text) {
    return text.length() > 2
        && text.chars().noneMatch(Character::isDigit)
        && text.chars().anyMatch(Character::isLetter)
        && !Phrase.of(text).saysOnly(Term.values())
        && !Word.DAY_OFF.matches(Names.fold(text));
  }

  static boolean fill(SheetCells sheet, GridFrame frame, int endRow) {
    int first =
        IntStream.range(frame.endRow(), endRow)
            .filter(row -> !frame.valuesIn(row).isEmpty())
            .findFirst()
            .orElse(-1);
    return first >= 0
        && frame.valuesIn(first).stream().filter(ShiftRows::mayNamePeople).count() * 2
            > frame.valuesIn(first).size()
        && (DayText.namesShift(labelOf(sheet, frame, first))
            || IntStream.range(0, frame.line().first())
                .anyMatch(
                    column ->
                        Phrase.of(frame.headerOf(column)).is(Term.SHIFT)
                            && sheet.between(0, frame.line().first()).filled(first).length == 1));
  }

  /**
   * A row without a label goes on with the shift above. Gives the row after the last that it used.
   */
  static int read(SheetCells sheet, GridFrame frame, GridDates dates, int endRow, Unfolded table) {
    DayLine line = frame.line();
    Trail trail =
        new Trail(sheet.place(), List.of(sheet.step(line.row(), true), sheet.step(0, false)));
    String shift = "";
    int done = frame.endRow();
    for (int row = frame.endRow(); row < endRow; row++) {
      List<String> values = frame.valuesIn(row);
      if (values.stream().noneMatch(ShiftRows::mayNamePeople)
          || (Phrase.of(labelOf(sheet, frame, row)).is(Term.ASIDE_LINE)
              && !DayText.namesShift(labelOf(sheet, frame, row)))
          || values.stream().allMatch(text -> Dates.weekday(text) >= 0)) {
        continue;
      }
      shift = labelOf(sheet, frame, row).isEmpty() ? shift : labelOf(sheet, frame, row);
      sheet.between(0, line.first()).markRest(row, SheetView.Role.USED);
      for (int day = 0; day < line.columns().length; day++) {
        for (int column = line.columns()[day];
            column < line.endOf(day) && !dates.of(row).get(day).isEmpty();
            column++) {
          String text =
              sheet.at(row, column).isEmpty()
                  ? sheet.covering(row, column, row, line.first())
                  : sheet.at(row, column);
          for (String name :
              BETWEEN_NAMES
                  .splitAsStream(text)
                  .filter(each -> each.chars().anyMatch(Character::isLetter))
                  .toList()) {
            Labels who = new Labels("", name, List.of());
            table.add(
                table.with(new String[0], who),
                dates.of(row).get(day),
                table.dayOf(shift),
                trail,
                sheet.ref(row, column));
            table.meet(who, dates.of(row).get(day), sheet.place());
          }
          sheet.mark(row, column, SheetView.Role.USED);
        }
      }
      done = row + 1;
    }
    return done;
  }

  private static Stream<String> texts(SheetCells sheet, GridFrame frame, int row) {
    return sheet.texts(row, sheet.between(0, frame.line().first()).filled(row)).stream();
  }

  /** A start and an end in cells of their own are a range. */
  private static String labelOf(SheetCells sheet, GridFrame frame, int row) {
    return texts(sheet, frame, row)
        .collect(Collectors.joining(" "))
        .replaceFirst("(?i)(\\d:\\d\\d|\\d ?[ap]m) (\\d\\d?(?::\\d\\d| ?[ap]m))", "$1-$2")
        .replace('\n', ' ');
  }
}
