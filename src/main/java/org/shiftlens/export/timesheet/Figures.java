package org.shiftlens.export.timesheet;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;

/**
 * The hours of a timesheet's table. Each is rounded as the window rounds it. What that adds up to,
 * down or across, stands in a line and a column of its own, so that all sums hold as printed.
 */
final class Figures {
  private static final List<Figure> USUAL =
      List.of(Figure.BREAK, Figure.PLANNED, Figure.WORKED, Figure.LEAVE);
  private static final List<Figure> RARE = List.of(Figure.FROM_ACCOUNT, Figure.NOT_COUNTED);

  private final HoursFormat hours;

  /** The columns before those of rounding and balance. */
  private final List<Figure> parts;

  private final List<long[]> days;
  private final long[] total;
  private final boolean roundsAcross;

  Figures(MonthSheet sheet, HoursFormat hours) {
    this.hours = hours;
    parts =
        Stream.concat(USUAL.stream(), RARE.stream().filter(figure -> sheet.total(figure) != 0))
            .toList();
    days = sheet.days().stream().map(day -> line(day.figures())).toList();
    total = line(sheet::total);
    roundsAcross =
        Stream.concat(days.stream(), Stream.of(total)).anyMatch(line -> line[parts.size()] != 0);
  }

  static String rounding() {
    return Texts.of(Figures.class).get("rounding");
  }

  List<String> headers() {
    return Stream.of(
            parts.stream().map(Figure::label),
            Stream.of(rounding()).filter(any -> roundsAcross),
            Stream.of(Figure.BALANCE.label()))
        .flatMap(part -> part)
        .toList();
  }

  List<String> ofDay(int index) {
    return texts(days.get(index), false);
  }

  /** Empty if the days add up as they are. */
  List<String> ofRounding() {
    long[] rest = total.clone();
    days.forEach(day -> Arrays.setAll(rest, column -> rest[column] - day[column]));
    return LongStream.of(rest).allMatch(value -> value == 0) ? List.of() : texts(rest, false);
  }

  List<String> ofTotal() {
    return texts(total, true);
  }

  /** How the balance follows from the columns that show. */
  String formula() {
    return Figure.BALANCE.label()
        + " = "
        + Figure.WORKED.label()
        + " + "
        + Figure.LEAVE.label()
        + Stream.concat(parts.stream().filter(RARE::contains), Stream.of(Figure.PLANNED))
            .map(figure -> " − " + figure.label())
            .collect(Collectors.joining())
        + (roundsAcross ? " + " + rounding() : "")
        + ".";
  }

  private long[] line(ToLongFunction<Figure> exact) {
    long[] line = new long[parts.size() + 2];
    long sum = 0;
    for (int column = 0; column < parts.size(); column++) {
      Figure figure = parts.get(column);
      line[column] = hours.round(exact.applyAsLong(figure));
      sum +=
          switch (figure) {
            case BREAK -> 0;
            case WORKED, LEAVE -> line[column];
            default -> -line[column];
          };
    }
    line[parts.size() + 1] = hours.round(exact.applyAsLong(Figure.BALANCE));
    line[parts.size()] = line[parts.size() + 1] - sum;
    return line;
  }

  private List<String> texts(long[] line, boolean withZeros) {
    return IntStream.range(0, line.length)
        .filter(column -> roundsAcross || column != parts.size())
        .mapToObj(
            column ->
                line[column] == 0 && !withZeros
                    ? ""
                    : column < parts.size() ? hours.text(line[column]) : hours.signed(line[column]))
        .toList();
  }
}
