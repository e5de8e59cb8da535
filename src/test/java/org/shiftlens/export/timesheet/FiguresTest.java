package org.shiftlens.export.timesheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.accounts.Sickness;
import org.shiftlens.attendance.accounts.TimeAccount;
import org.shiftlens.attendance.accounts.VacationAccount;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.text.Language;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;

class FiguresTest {
  @ParameterizedTest
  @EnumSource(HoursFormat.class)
  void everySumHoldsAsPrintedAndEveryFigureIsTheWindows(HoursFormat hours) {
    Language.use(Locale.UK);
    Random random = new Random(15);
    for (int round = 0; round < 200; round++) {
      MonthSheet sheet = randomSheet(random);
      Figures figures = new Figures(sheet, hours);
      List<List<String>> lines =
          new ArrayList<>(
              IntStream.range(0, sheet.days().size()).mapToObj(figures::ofDay).toList());
      assertThat(lines.get(0).get(figures.headers().indexOf("Worked")))
          .isEqualTo(hours.text(sheet.days().get(0).figures().applyAsLong(Figure.WORKED)));
      assertThat(figures.ofTotal())
          .last()
          .isEqualTo(hours.signed(hours.round(sheet.total(Figure.BALANCE))));
      Optional.of(figures.ofRounding()).filter(line -> !line.isEmpty()).ifPresent(lines::add);
      for (int column = 0; column < figures.headers().size(); column++) {
        int own = column;
        assertThat(lines.stream().mapToLong(line -> steps(line.get(own))).sum())
            .isEqualTo(steps(figures.ofTotal().get(column)));
      }
      lines.add(figures.ofTotal());
      for (List<String> line : lines) {
        ToLongFunction<String> cell =
            header ->
                figures.headers().contains(header)
                    ? steps(line.get(figures.headers().indexOf(header)))
                    : 0;
        assertThat(
                cell.applyAsLong("Worked")
                    + cell.applyAsLong("Leave")
                    - cell.applyAsLong("Not counted")
                    - cell.applyAsLong("Planned")
                    + cell.applyAsLong("Rounding"))
            .isEqualTo(cell.applyAsLong("Balance"));
      }
    }
  }

  /** Minutes or hundredths, read back from the text. */
  private static long steps(String text) {
    if (text.isEmpty()) {
      return 0;
    }
    String[] parts = text.replaceAll("[+−,]", "").split("[:.]", -1);
    return (text.startsWith("−") ? -1 : 1)
        * (Long.parseLong(parts[0]) * (text.contains(":") ? 60 : 100) + Long.parseLong(parts[1]));
  }

  private static MonthSheet randomSheet(Random random) {
    long unit = random.nextBoolean() ? Millis.SECOND : Millis.MINUTE;
    List<MonthSheet.Day> days = new ArrayList<>();
    for (int day = 1; day <= 31; day++) {
      Map<Figure, Long> own = new EnumMap<>(Figure.class);
      Stream.of(Figure.PLANNED, Figure.WORKED, Figure.LEAVE, Figure.BREAK, Figure.NOT_COUNTED)
          .forEach(
              figure ->
                  own.put(figure, Millis.HOUR + unit * random.nextLong(8 * Millis.HOUR / unit)));
      ToLongFunction<Figure> get = figure -> own.getOrDefault(figure, 0L);
      own.put(
          Figure.BALANCE,
          get.applyAsLong(Figure.WORKED)
              + get.applyAsLong(Figure.LEAVE)
              - get.applyAsLong(Figure.NOT_COUNTED)
              - get.applyAsLong(Figure.PLANNED));
      days.add(
          new MonthSheet.Day(
              LocalDate.of(2026, 5, day), List.of(), get, List.of(), List.of(), false, false));
    }
    return new MonthSheet(
        "Ada",
        "",
        DateRange.ofDays(0, 30),
        days,
        new AccountMonth(
            YearMonth.of(2026, 5),
            new TimeAccount(0, 0, 0, 0),
            new VacationAccount(null, 0, 0, 0),
            Sickness.UNPLANNED,
            List.of(),
            null),
        List.of());
  }
}
