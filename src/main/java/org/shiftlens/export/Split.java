package org.shiftlens.export;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.export.timesheet.TimesheetBook;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/** For whom there is a file each, which holds nobody else. */
public enum Split implements Choice {
  PERSON,
  DEPARTMENT;

  /** One of the files, by the name of whom it is for. */
  public record Part<T>(String name, Function<Progress, T> content) {}

  /** Those who have no timesheet get no file. */
  public List<Part<TimesheetBook>> of(TimesheetBook book) {
    Departments departments = book.listings().departments();
    if (this == DEPARTMENT) {
      departments.refuseIfNone();
    }
    return book.people().stream()
        .collect(
            Collectors.groupingBy(
                person -> this == PERSON ? person : departments.of(person),
                TreeMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            each ->
                new Part<TimesheetBook>(
                    this == PERSON
                        ? book.listings().days().people().name(each.getKey())
                        : departments.label(each.getKey()),
                    progress -> book.only(each.getValue())))
        .toList();
  }

  /** One of an attendance result's lists, with its workbook, for each department that it lists. */
  public static List<Part<Tabular>> byDepartment(Result result, Table list) {
    AttendanceOutcome outcome = (AttendanceOutcome) result.outcome();
    Listings listings = outcome.listings();
    Departments departments = listings.departments();
    departments.refuseIfNone();
    return IntStream.of(listings.people())
        .map(departments::of)
        .distinct()
        .sorted()
        .mapToObj(
            department ->
                new Part<Tabular>(
                    departments.label(department),
                    progress -> {
                      AttendanceOutcome own = outcome.ofDepartment(department, progress);
                      return new ResultList(
                          new Result(result.project(), result.inputs(), own),
                          Listed.whole(listings.sameIn(own.listings(), list, progress)));
                    }))
        .toList();
  }
}
