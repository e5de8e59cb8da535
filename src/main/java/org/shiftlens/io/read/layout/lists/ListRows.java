package org.shiftlens.io.read.layout.lists;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Counters;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** Turns the rows below one header into lines, and fills down what they leave out. */
final class ListRows {
  private final SheetCells sheet;
  private final Unfolded table;
  private final ListHeader list;
  private final int[] people;
  private final int[] leave;
  private final int[] work;
  private final BitSet fillsDown = new BitSet();
  private final String[] above;

  /** For each of the list's columns, the table's; or -1. */
  private final int[] targets;

  ListRows(SheetCells sheet, Unfolded table, ListHeader list) {
    this.sheet = sheet;
    this.table = table;
    this.list = list;
    this.people = list.people();
    this.leave = list.leave();
    this.work = list.work();
    this.above = new String[list.names().size()];
    this.targets = new int[above.length];
    forget();
    Map<String, Integer> seen = new HashMap<>();
    list.columns()
        .forEach(
            column -> {
              fillsDown.set(
                  column,
                  list.words()
                          .get(column)
                          .says(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER, Term.GROUP)
                      && column != list.day());
              targets[column] = isLeftOut(column) ? -1 : targetOf(column, seen);
              Phrase header = list.words().get(column);
              if (targets[column] >= 0
                  && (list.parts().get(column).isTime()
                      || header.says(Term.KIND, Term.CODE, Term.STATUS, Term.REMARK)
                      || (header.words().isEmpty() && !list.names().get(column).isEmpty()))) {
                table.mayHoldCodes(targets[column]);
              }
            });
  }

  ListHeader header() {
    return list;
  }

  boolean namesPeople() {
    return people.length > 0;
  }

  void forget() {
    Arrays.fill(above, "");
  }

  /** Whether a row only names the person of the rows below it, or has only its own number. */
  boolean takeName(int row) {
    int[] filled = sheet.filled(row);
    if (filled.length == 1
        && filled[0] < targets.length
        && targets[filled[0]] < 0
        && sheet.at(row, filled[0]).matches("\\d+\\.?")) {
      sheet.markRest(row, SheetView.Role.TITLE);
      return true;
    }
    boolean names =
        IntStream.of(filled).allMatch(fillsDown::get)
            && IntStream.of(people).anyMatch(column -> !sheet.at(row, column).isEmpty())
            && holdsWork(row + 1)
            && IntStream.of(people).allMatch(column -> sheet.at(row + 1, column).isEmpty());
    if (names) {
      list.columns().forEach(column -> above[column] = sheet.at(row, column));
      sheet.markRest(row, SheetView.Role.USED);
    }
    return names;
  }

  /** Whether a row has a time, or, in a list whose day stands above it, a name. */
  boolean holdsWork(int row) {
    return list.columns()
            .anyMatch(column -> column != list.date() && holdsTime(column, sheet.at(row, column)))
        || (sheet.open(row - 1).length < sheet.filled(row - 1).length
            && list.statesOnlyHours(sheet.texts(row, list.columns().toArray())))
        || (list.date() < 0
            && sheet.filled(row).length > 1
            && IntStream.of(people).anyMatch(column -> !sheet.at(row, column).isEmpty()));
  }

  /**
   * Without a day, figures beside words are a sum or a balance. A start and an end are work, and so
   * is one of them by itself.
   */
  boolean isRemark(int row) {
    if (list.date() < 0 || list.dayIn(sheet, row, table::dayOf).spansTime()) {
      return false;
    }
    String own = sheet.at(row, list.date());
    List<String> times =
        list.columns()
            .filter(column -> list.parts().get(column).isTime())
            .mapToObj(column -> sheet.at(row, column))
            .filter(text -> !text.isEmpty())
            .toList();
    boolean labelled =
        (CellKind.of(own) == CellKind.WORDS && !Character.isDigit(own.charAt(0)))
            || times.stream().anyMatch(text -> Character.isLetter(text.charAt(0)));
    return labelled
        || (sheet.filled(row).length == 1 && own.isEmpty() && times.isEmpty())
        || (list.isTimed() && times.isEmpty() && own.isEmpty());
  }

  /** Gives the row as a day, with the person whose it is noted. */
  DayCell add(int row, String date, Labels labels) {
    boolean goesOn = IntStream.of(people).allMatch(column -> sheet.at(row, column).isEmpty());
    String[] cells = table.with(new String[0], labels);
    for (int column = 0; column < targets.length; column++) {
      String text = list.cellAt(sheet, row, column);
      if (fillsDown.get(column)) {
        text = goesOn && text.isEmpty() ? above[column] : text;
        above[column] = text;
      } else if (text.isEmpty()
          && list.parts().get(column) == DayPart.START
          && CellKind.of(sheet.covering(row, column, list.endRow(), column)) == CellKind.WORDS) {
        text = sheet.covering(row, column, list.endRow(), column);
      }
      cells =
          targets[column] < 0
              ? cells
              : Unfolded.with(cells, targets[column], column == list.date() ? date : text);
      sheet.mark(row, column, SheetView.Role.USED);
    }
    Labels who =
        labels.isEmpty()
            ? new Labels(
                "",
                IntStream.of(people)
                    .mapToObj(column -> above[column])
                    .collect(Collectors.joining(" ")),
                List.of())
            : labels;
    table.meet(who, date, sheet.place());
    Trail trail = new Trail(sheet.place(), labels.steps());
    DayCell day = list.dayIn(sheet, row, table::dayOf);
    String supplied = list.date() < 0 || list.day() >= 0 ? date : "";
    if (list.day() >= 0) {
      int unpaid = list.parts().indexOf(DayPart.BREAK);
      // Times carry their break with them, so that a day of two pairs has it only once.
      String[] own =
          unpaid >= 0 && day.hasPair() ? Unfolded.with(cells, targets[unpaid], "") : cells;
      table.add(
          own,
          supplied,
          list.parts().get(list.day()) == DayPart.HOURS ? DayText.asHours(day) : day,
          trail,
          sheet.ref(row, list.day()));
      return day;
    }
    boolean absent = addKinds(row, cells, supplied, trail, day);
    if (work.length == 0 && (!absent || day instanceof DayCell.Pairs)) {
      int first =
          list.columns()
              .filter(column -> !list.names().get(column).isEmpty())
              .findFirst()
              .orElse(0);
      table.add(cells, supplied, null, trail, new CellRef(row + 1, first < 3 ? 0 : first + 1));
      table.countWork(day.minutes());
    }
    return day;
  }

  /** A row for each column of hours by kind. Beside times, "Holiday" only says what day it was. */
  private boolean addKinds(int row, String[] cells, String date, Trail trail, DayCell day) {
    boolean absent = false;
    for (int column : IntStream.concat(IntStream.of(work), IntStream.of(leave)).toArray()) {
      String text = sheet.at(row, column);
      DayCell amount = DayText.asHours(table.dayOf(text));
      boolean isLeave = IntStream.of(work).noneMatch(each -> each == column);
      boolean marked = isLeave && Word.YES.matches(Names.fold(text));
      if ((amount instanceof DayCell.Hours || marked)
          && !(day instanceof DayCell.Pairs && list.words().get(column).says(Term.HOLIDAY))) {
        String[] own = cells.clone();
        list.columns()
            .filter(each -> targets[each] >= 0 && list.parts().get(each) != DayPart.NONE)
            .forEach(each -> own[targets[each]] = "");
        String type =
            list.names()
                .get(column)
                .replaceAll("(?i)\\s*\\(?\\b" + Word.HOURS.pattern() + "\\b\\.?\\)?", "");
        String[] typed = Unfolded.with(own, table.column(SuppliedHeader.TYPE), type);
        table.add(
            Unfolded.with(
                typed,
                table.column(DayPart.HOURS + " 1", SuppliedHeader.HOURS.text()),
                marked && !(day instanceof DayCell.Pairs) ? "" : text),
            date,
            null,
            trail,
            sheet.ref(row, column));
        table.countWork(isLeave ? 0 : amount.minutes());
        absent |= isLeave;
      }
    }
    return absent;
  }

  /**
   * What a day's cell, hours by kind or a mere count of rows replaces; and a column with nothing to
   * say.
   */
  private boolean isLeftOut(int column) {
    boolean byKind =
        IntStream.concat(IntStream.of(work), IntStream.of(leave)).anyMatch(each -> each == column)
            || (work.length > 0 && list.parts().get(column) != DayPart.NONE);
    boolean blank =
        list.names().get(column).isEmpty()
            && column != list.date()
            && IntStream.range(list.endRow(), list.endRow() + Head.ROWS)
                .allMatch(
                    row ->
                        sheet.at(row, column).isEmpty()
                            || Dates.weekday(sheet.at(row, column)) >= 0
                            || Labels.isSum(sheet.at(row, column)));
    boolean counter =
        column != list.date()
            && people.length > 0
            && Counters.counts(list.names().get(column), sheet, list.endRow(), column);
    return byKind
        || list.parts().get(column) == DayPart.RANGES
        || list.parts().get(column) == DayPart.MINUTES
        || blank
        || counter
        || column == list.day()
        || (list.day() >= 0
            && (column == list.date() || list.parts().get(column) == DayPart.HOURS));
  }

  /** Lists may spell their headers differently, so dates and times meet by what they are. */
  private int targetOf(int column, Map<String, Integer> seen) {
    DayPart part = list.parts().get(column);
    String name = list.names().get(column);
    if (column == list.date()) {
      return table.column(
          SuppliedHeader.DATE.name(), name.isEmpty() ? SuppliedHeader.DATE.text() : name);
    }
    if (part == DayPart.BREAK && list.day() >= 0) {
      return table.column(SuppliedHeader.BREAK);
    }
    String own = name.isEmpty() ? SuppliedHeader.numbered(column + 1) : name;
    int count = seen.merge(Names.fold(own), 1, Integer::sum);
    String distinct = count == 1 ? own : own + " " + count;
    return part == DayPart.NONE || part == DayPart.DERIVED
        ? table.column(distinct)
        : table.column(part + " " + seen.merge(part.name(), 1, Integer::sum), distinct);
  }

  private boolean holdsTime(int column, String text) {
    boolean headed = column == list.day() || list.parts().get(column).isTime();
    return CellKind.of(text).isMoment()
        || (headed && text.matches("\\d[\\d:.,–\\s-]*") && !Dates.holdsDate(text));
  }
}
