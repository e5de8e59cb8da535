package org.shiftlens.io.read.layout.lists;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/**
 * Recognises what a time clock exports, which leaves nothing to a layout: right below the header,
 * every row is filled alike, and has a start and an end, or one punch, with date and time.
 */
final class ClockList {
  private ClockList() {}

  static boolean is(Sheet sheet) {
    List<Head.Line> rows = sheet.head().rows();
    if (sheet.isOneOfSeveral() || rows.size() < 2 || !isFilledAlike(rows)) {
      return false;
    }
    Head.Line header = rows.get(0);
    List<DayPart> stamps = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (int column = 0; column < header.kinds().size(); column++) {
      // A first header that recurs begins a second list.
      if (header.kind(column) != CellKind.WORDS
          || (column > 0 && header.cell(column).equalsIgnoreCase(header.cell(0)))) {
        return false;
      }
      if (rows.get(1).kind(column) == CellKind.DATE && Head.hasTimesOfDay(rows, column)) {
        stamps.add(DayPart.of(header.cell(column)));
      } else {
        others.add(column);
      }
    }
    return stamps.size() == 1
        ? others.stream()
            .allMatch(column -> describesPunch(header.cell(column), rows.get(1).cell(column)))
        : stamps.containsAll(List.of(DayPart.START, DayPart.END));
  }

  private static boolean isFilledAlike(List<Head.Line> rows) {
    List<CellKind> kinds = rows.get(1).kinds();
    for (Head.Line row : rows.subList(2, rows.size())) {
      if (!row.kinds().equals(kinds)) {
        return false;
      }
    }
    return kinds.size() == rows.get(0).kinds().size() && !kinds.contains(CellKind.EMPTY);
  }

  /** Beside a shift or a range of times, a date-time only says when a form was filled in. */
  private static boolean describesPunch(String header, String cell) {
    Phrase words = Phrase.of(header);
    return cell.indexOf(':') < 0
        && words.says(Term.PERSON, Term.NAME, Term.NUMBER, Term.GROUP, Term.DIRECTION)
        && !words.says(Term.SHIFT, Term.DURATION);
  }
}
