package org.shiftlens.export.timesheet;

import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Ruler;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * The timesheets of some people, in order of person and month.
 *
 * @param months those of the period that are wanted
 */
public record TimesheetBook(
    Listings listings, List<Integer> people, List<YearMonth> months, HoursFormat hours) {
  private static final Texts TEXTS = Texts.of(TimesheetBook.class);

  private record Sheet(int person, AccountMonth account) {}

  /**
   * For everybody who is listed and has an account in those months.
   *
   * @param month null for all of the period
   * @throws Refusal if that is nobody
   */
  public static TimesheetBook of(
      Listings listings, @Nullable YearMonth month, HoursFormat hours, Progress progress) {
    List<YearMonth> months =
        monthsOf(listings).stream().filter(each -> month == null || month.equals(each)).toList();
    int[] listed = listings.people();
    Chunks.map(listed.length, progress, at -> listings.accounts().of(listed[at]));
    TimesheetBook all = new TimesheetBook(listings, List.of(), months, hours);
    List<Integer> people =
        IntStream.of(listed)
            .boxed()
            .filter(person -> all.sheetsOf(person).findAny().isPresent())
            .toList();
    if (people.isEmpty()) {
      throw new Refusal(
          month == null ? TEXTS.get("nobody") : TEXTS.get("nobodyIn", DisplayText.month(month)));
    }
    return all.only(people);
  }

  /** The months that the period touches, without one into which only a night shift reaches. */
  public static List<YearMonth> monthsOf(Listings listings) {
    return listings.accounts().period().months();
  }

  public TimesheetBook only(List<Integer> some) {
    return new TimesheetBook(listings, some, months, hours);
  }

  /** Each is laid out once to count its pages and again to paint them, so that none is kept. */
  public Drawing pages(Ruler ruler, Progress progress) {
    List<Sheet> sheets = people.stream().flatMap(this::sheetsOf).toList();
    IntFunction<SheetPages> layOut =
        index ->
            new SheetPages(
                MonthSheet.of(listings, sheets.get(index).person(), sheets.get(index).account()),
                hours,
                ruler);
    int[] ends =
        Chunks.map(sheets.size(), progress, index -> layOut.apply(index).count()).stream()
            .mapToInt(count -> count)
            .toArray();
    Arrays.parallelPrefix(ends, Integer::sum);
    return new Drawing(
        TEXTS.get("title"),
        Drawing.A4_SHORT,
        Drawing.A4_LONG,
        ends[ends.length - 1],
        (surface, page) -> {
          int index = Bisection.first(0, ends.length, each -> ends[each] > page);
          layOut.apply(index).paint(surface, page - (index == 0 ? 0 : ends[index - 1]));
        });
  }

  private Stream<Sheet> sheetsOf(int person) {
    return months.stream()
        .flatMap(month -> listings.accounts().of(person).in(month).stream())
        .map(account -> new Sheet(person, account));
  }
}
