package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.StampParts;

/** The days that rows which could not be split into their columns were meant for, by person. */
public record MalformedDays(Map<Integer, List<Integer>> ofPerson) {
  MalformedDays() {
    this(new HashMap<>());
  }

  List<Integer> of(int person) {
    return ofPerson.getOrDefault(person, List.of());
  }

  /** A row in which no known person or no date can be made out belongs to nobody's day. */
  void addAll(Table table, List<ColumnRef> person, ColumnRef date, People people) {
    for (List<Cell> row : table.malformedRows()) {
      OptionalInt who =
          shifts(row, table)
              .map(
                  shift ->
                      people.find(
                          person.stream()
                              .map(ref -> cell(row, ref.indexIn(table) + shift).text())
                              .toList()))
              .filter(found -> found >= 0)
              .findFirst();
      OptionalInt day =
          shifts(row, table)
              .mapToObj(shift -> cell(row, date.indexIn(table) + shift))
              .flatMapToInt(MalformedDays::dayIn)
              .findFirst();
      if (who.isPresent() && day.isPresent()) {
        ofPerson.computeIfAbsent(who.getAsInt(), none -> new ArrayList<>()).add(day.getAsInt());
      }
    }
  }

  /** Each stray separator moves the cells after it one place on. */
  private static IntStream shifts(List<Cell> row, Table table) {
    return IntStream.rangeClosed(0, Math.max(0, row.size() - table.columnCount()));
  }

  private static Cell cell(List<Cell> row, int index) {
    return index < row.size() ? row.get(index) : Cell.empty();
  }

  private static IntStream dayIn(Cell cell) {
    return cell instanceof Cell.Moment moment && StampParts.hasDate(moment.stamp())
        ? IntStream.of(StampParts.day(moment.stamp()))
        : IntStream.empty();
  }
}
