package org.shiftlens.io.read.layout.lists;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.layout.DayCalendar;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.table.Place;
import org.shiftlens.time.DateOrder;

/** The days of a list that has only their numbers or weekdays. */
final class NumberedDays {
  private final SheetCells sheet;
  private final DayCalendar calendar;
  private final Map<Integer, String> dateOfRow = new HashMap<>();
  private final Map<String, Optional<Dates.Day>> dayOfText = new HashMap<>();

  NumberedDays(SheetCells sheet, DayCalendar calendar) {
    this.sheet = sheet;
    this.calendar = calendar;
  }

  /**
   * The numbers down to the next heading are dated together, since only all of them show where a
   * month turns.
   */
  String dateOf(ListHeader header, int first, List<String> titles) {
    if (!dateOfRow.containsKey(first)) {
      int[] rows =
          IntStream.range(first, sheet.rows())
              .takeWhile(
                  row ->
                      dayAt(header, row) != null
                          || (Labels.in(sheet, row).isEmpty()
                              && ListHeader.in(sheet, row) == null
                              && (Labels.isSum(sheet.firstIn(row))
                                  || !Dates.namesMonth(sheet.line(row)))))
              .filter(row -> dayAt(header, row) != null)
              .toArray();
      List<Dates.Day> days =
          Stream.of(DateOrder.values())
              .map(
                  order ->
                      IntStream.of(rows)
                          .mapToObj(
                              row ->
                                  withWeekday(
                                      sheet.at(row, header.date()).contains("/")
                                          ? Dates.day(sheet.at(row, header.date()), order)
                                          : dayAt(header, row),
                                      header,
                                      row))
                          .filter(Objects::nonNull)
                          .toList())
              .filter(read -> read.size() == rows.length)
              .map(Dates::settled)
              .min(
                  Comparator.comparing(
                      read -> read.stream().map(Dates.Day::month).distinct().count()))
              .orElse(List.of());
      boolean several = header.people().length > 0 && !days.isEmpty() && !days.get(0).isWeekday();
      Place where = sheet.placeOf(first, header.date());
      // With many people, the numbers start again for each.
      List<String> dates =
          several
              ? days.stream()
                  .map(day -> calendar.datesOf(List.of(day), titles, where).get(0))
                  .toList()
              : days.isEmpty()
                  ? sheet.turned().texts(header.date(), rows)
                  : calendar.datesOf(days, titles, where);
      IntStream.range(0, rows.length).forEach(at -> dateOfRow.put(rows[at], dates.get(at)));
    }
    return Objects.requireNonNull(dateOfRow.get(first));
  }

  Dates.@Nullable Day dayAt(ListHeader header, int row) {
    return dayOf(sheet.at(row, header.date())).orElse(null);
  }

  Optional<Dates.Day> dayOf(String cell) {
    return dayOfText.computeIfAbsent(
        cell,
        text ->
            Optional.ofNullable(Dates.day(text))
                .or(() -> Optional.ofNullable(Dates.day(text, DateOrder.MDY))));
  }

  private Dates.@Nullable Day withWeekday(Dates.@Nullable Day day, ListHeader header, int row) {
    int beside =
        IntStream.of(-1, 1)
            .mapToObj(side -> dayOf(sheet.at(row, header.date() + side)))
            .flatMap(Optional::stream)
            .filter(Dates.Day::isWeekday)
            .mapToInt(Dates.Day::weekday)
            .max()
            .orElse(-1);
    return day == null || day.weekday() >= 0 ? day : day.on(beside);
  }
}
