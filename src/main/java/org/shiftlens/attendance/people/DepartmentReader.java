package org.shiftlens.attendance.people;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.shiftlens.records.Entries;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;

/**
 * Reads each person's department. In the staff table it is that of their last day in the period;
 * among the records, the one that most of their records of the period name.
 */
final class DepartmentReader {
  private final Departments.Find request;
  private final Workforce workforce;
  private final DateRange period;
  private final String[] named;
  private final Notices notices = new Notices();

  DepartmentReader(Departments.Find request) {
    this.request = request;
    this.workforce = request.workforce();
    this.period = workforce.period();
    this.named = new String[workforce.people().count()];
    Arrays.fill(named, "");
  }

  Departments read() {
    if (request.ofStaff() != null) {
      readStaff(request.inputs().get(Slot.STAFF), request.ofStaff());
    }
    if (request.ofRecords() != null) {
      readRecords(request.inputs().get(Slot.INPUT), request.ofRecords());
    }
    return new Departments(List.of(named), notices.list());
  }

  /** A row that leaves the department empty, as one for a new contract may, changes nothing. */
  private void readStaff(Table table, ColumnRef column) {
    Validity.Days valid = workforce.plans().staffValidity();
    IntFunction<String> name = row -> Names.trim(table.column(column).cell(row).text());
    IntPredicate begun = row -> valid.first()[row] <= period.lastDay();
    for (int person = 0; person < named.length; person++) {
      List<Integer> rows =
          IntStream.of(workforce.plans().staffRows(person))
              .filter(row -> !name.apply(row).isEmpty())
              .boxed()
              .sorted(Comparator.comparingInt(row -> valid.first()[row]))
              .toList();
      if (rows.isEmpty()) {
        continue;
      }
      int last =
          rows.stream()
              .filter(begun::test)
              .sorted(Comparator.comparingInt(row -> Math.min(period.lastDay(), valid.last()[row])))
              .reduce(rows.get(0), (earlier, later) -> later);
      int first =
          rows.stream()
              .filter(row -> valid.holds(row, period.firstDay()))
              .reduce(last, (earlier, later) -> later);
      named[person] = name.apply(last);
      String own = Names.fold(named[person]);
      if (rows.stream()
          .filter(
              row -> row == first || (begun.test(row) && valid.first()[row] > period.firstDay()))
          .anyMatch(row -> !Names.fold(name.apply(row)).equals(own))) {
        noteSeveral(table, last, column);
      }
    }
  }

  private void readRecords(Table table, ColumnRef column) {
    Identifiers departments = Identifiers.of(table, List.of(column));
    int[] ofRow = departments.groups(0);
    List<String> names =
        IntStream.range(0, departments.count())
            .mapToObj(departments::label)
            .map(Names::trim)
            .toList();
    Entries entries = workforce.sheet().entries();
    long[] from = workforce.sheet().records().from();
    long start = workforce.zone().startOf(period.firstDay());
    long end = workforce.zone().startOf(period.lastDay() + 1);
    RowGroups byPerson = workforce.byPerson();
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    for (int person = 0; person < named.length; person++) {
      if (!named[person].isEmpty()) {
        continue;
      }
      counts.clear();
      int best = -1;
      int most = 0;
      for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
        int record = byPerson.row(at);
        int row = entries.sourceRow(record);
        if (!names.get(ofRow[row]).isEmpty() && (from[record] < end || best < 0)) {
          int count = from[record] < start ? 0 : counts.addTo(ofRow[row], 1) + 1;
          best = count >= most ? row : best;
          most = Math.max(most, count);
        }
      }
      named[person] = best < 0 ? "" : names.get(ofRow[best]);
      if (counts.size() > 1) {
        noteSeveral(table, best, column);
      }
    }
    // Somebody may have only rows of leave, or rows whose times cannot be read.
    if (List.of(named).contains("")) {
      IntUnaryOperator personOfRow = workforce.personOfRow(Slot.INPUT);
      for (int row = 0; row < ofRow.length; row++) {
        int person = personOfRow.applyAsInt(row);
        if (person >= 0 && named[person].isEmpty()) {
          named[person] = names.get(ofRow[row]);
        }
      }
    }
  }

  private void noteSeveral(Table table, int row, ColumnRef column) {
    notices.add(
        () ->
            Problem.notice(
                table,
                row,
                column.indexIn(table),
                Texts.of(Departments.class)
                    .get("department.several", table.column(column).cell(row).text())));
  }
}
