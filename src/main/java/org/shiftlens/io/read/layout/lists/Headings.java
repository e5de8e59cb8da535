package org.shiftlens.io.read.layout.lists;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** What a line above a list or a grid says of it: its person, or its day. */
public final class Headings {
  private static final int MOST_NAME_CELLS = 3;

  private Headings() {}

  /** In a title, a line of captions may also stand above their values, and "(Name)" below. */
  public static Labels labelsIn(SheetCells sheet, int row) {
    Labels found = Labels.in(sheet, row);
    String under = sheet.line(row + 1);
    if (sheet.filled(row).length == 1
        && under.startsWith("(")
        && Labels.namesPerson(Phrase.of(under))
        && Labels.isValue(sheet.line(row), false)) {
      return Labels.ofBare(sheet.line(row), sheet.ref(row, sheet.filled(row)[0]));
    }
    int[] captions = sheet.filled(row - 1);
    if (!found.isEmpty()
        || !Labels.in(sheet, row - 1).isEmpty()
        || ListHeader.in(sheet, row - 1) != null
        || IntStream.of(sheet.filled(row))
            .anyMatch(column -> CellKind.of(sheet.at(row - 1, column)) != CellKind.WORDS)) {
      return found;
    }
    for (int column : captions) {
      Phrase caption = Phrase.of(sheet.at(row - 1, column));
      if (Labels.namesPerson(caption) && Labels.isValue(sheet.at(row, column), false)) {
        found = found.with(caption, sheet.at(row, column), sheet.ref(row, column));
      }
    }
    return found;
  }

  /** The date that a line of no more gives, perhaps after a caption; or nothing. */
  static String dateIn(SheetCells sheet, int row) {
    boolean captioned =
        Phrase.of(sheet.firstIn(row)).says(Term.DATE)
            && Phrase.of(sheet.firstIn(row))
                .saysOnly(Term.DATE, Term.RECORD_LIST, Term.EMPLOYMENT, Term.SHIFT, Term.FILLER);
    String bare =
        sheet
            .line(row)
            .replaceFirst(captioned ? "^[\\p{L} .]+(: *| (?=\\d))" : "^\\p{L}+ ?: *", "");
    List<String> texts = sheet.texts(row, sheet.filled(row));
    return texts.size() <= 2 && Dates.isWhole(bare)
        ? bare
        : IntStream.range(1, texts.size())
            .filter(
                at ->
                    texts.get(at - 1).endsWith(":")
                        && Phrase.of(texts.get(at - 1)).is(Term.DATE)
                        && Dates.isWhole(texts.get(at)))
            .mapToObj(texts::get)
            .findFirst()
            .orElse("");
  }

  /** The day of a line such as "Monday 4 May", which titles must give its year or week; or null. */
  static Dates.@Nullable Day dayIn(SheetCells sheet, int row) {
    return sheet.filled(row).length <= 2 ? partialDay(sheet.line(row)) : null;
  }

  static Dates.@Nullable Day partialDay(String text) {
    Dates.Day day = Dates.day(text);
    return day != null && (day.weekday() >= 0 || day.month() >= 0) && text.length() > 3
        ? day
        : null;
  }

  /** A name without a caption, perhaps beside its number. */
  static Labels bareName(SheetCells sheet, int row) {
    int[] filled = sheet.filled(row);
    Labels found = Labels.NONE;
    for (int at = 0; filled.length <= MOST_NAME_CELLS && at < filled.length; at++) {
      String text = sheet.at(row, filled[at]);
      boolean number = text.matches("\\d{1,9}");
      if (!number
          && (CellKind.of(text) != CellKind.WORDS
              || text.contains(":")
              || text.length() > 40
              || Phrase.of(text).saysOnly(Term.values())
              || Labels.isSum(text)
              || Dates.day(text) != null
              || (Dates.namesMonth(text) && text.matches(".*\\d.*"))
              || Word.DAY_OFF.matches(Names.fold(text)))) {
        return Labels.NONE;
      }
      found =
          found.name().isEmpty() || number
              ? found.and(Labels.ofBare(text, sheet.ref(row, filled[at])))
              : found;
    }
    return found.name().isEmpty() ? Labels.NONE : found;
  }
}
