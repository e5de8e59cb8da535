package org.shiftlens.export.timesheet;

import static org.shiftlens.export.timesheet.Strip.ACCENT;
import static org.shiftlens.export.timesheet.Strip.INSET;
import static org.shiftlens.export.timesheet.Strip.LEFT;
import static org.shiftlens.export.timesheet.Strip.MUTED;
import static org.shiftlens.export.timesheet.Strip.RIGHT;
import static org.shiftlens.export.timesheet.Strip.RULE;
import static org.shiftlens.export.timesheet.Strip.TEXT;
import static org.shiftlens.export.timesheet.Strip.WIDTH;

import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.totals.Heading;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Ruler;
import org.shiftlens.drawing.Surface;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;

/** The table of a timesheet: a line for each day, or as many as its times and remarks need. */
final class DayTable {
  private static final Texts TEXTS = Texts.of(DayTable.class);
  private static final double LINE = 13;
  private static final double BASELINE = 10.5;
  private static final double DATE_WIDTH = 62;
  private static final double LEAST_FIGURE_WIDTH = 38;
  private static final double LEAST_TIMES_WIDTH = 90;
  private static final double AMPLE_REMARKS_WIDTH = 220;
  private static final double MOST_TIMES_SHARE = 0.6;
  private static final Color FREE = Color.of(0xF1F3F6);

  private record Line(String text, Color color) {}

  private final MonthSheet sheet;
  private final Figures figures;
  private final Ruler ruler;
  private final List<String> headers;

  /** Where each column of figures ends; the first entry is where they start. */
  private final double[] edges;

  private final double remarksLeft;

  DayTable(MonthSheet sheet, Figures figures, Ruler ruler) {
    this.sheet = sheet;
    this.figures = figures;
    this.ruler = ruler;
    headers = figures.headers();
    List<String> totals = figures.ofTotal();
    edges = new double[headers.size() + 1];
    for (int column = 0; column < headers.size(); column++) {
      double width =
          Math.max(LEAST_FIGURE_WIDTH, ruler.widthOf(totals.get(column), Lettering.STRONG));
      for (String word : headers.get(column).split(" ", -1)) {
        width = Math.max(width, ruler.widthOf(word, Lettering.SMALL_STRONG));
      }
      edges[column + 1] = edges[column] + width + 1.5 * INSET;
    }
    double twoPairs =
        sheet.days().stream()
            .mapToDouble(
                day ->
                    ruler.widthOf(
                        day.times().stream().limit(2).collect(Collectors.joining(", ", "", ",")),
                        Lettering.BODY))
            .max()
            .orElse(0);
    double times =
        Math.min(
            Math.max(LEAST_TIMES_WIDTH, twoPairs + 1),
            MOST_TIMES_SHARE * (WIDTH - DATE_WIDTH - edges[headers.size()]));
    double spare = WIDTH - DATE_WIDTH - times - edges[headers.size()] - AMPLE_REMARKS_WIDTH;
    double widening = Math.max(0, spare) / headers.size();
    Arrays.setAll(edges, column -> edges[column] + LEFT + DATE_WIDTH + times + column * widening);
    remarksLeft = edges[headers.size()] + 2.5 * INSET;
  }

  Strip head() {
    List<List<String>> lines =
        IntStream.range(0, headers.size())
            .mapToObj(
                column ->
                    ruler.wrap(
                        headers.get(column),
                        Lettering.SMALL_STRONG,
                        edges[column + 1] - edges[column] - INSET))
            .toList();
    double height = 9 + LINE * lines.stream().mapToInt(List::size).max().orElse(1);
    return new Strip(
        height,
        (surface, top) -> {
          double baseline = top + height - 7;
          surface.text(Heading.DATE.label(), LEFT + INSET, baseline, Lettering.SMALL_STRONG, TEXT);
          surface.text(
              TEXTS.get("times"), LEFT + DATE_WIDTH, baseline, Lettering.SMALL_STRONG, TEXT);
          for (int column = 0; column < lines.size(); column++) {
            List<String> own = lines.get(column);
            for (int line = 0; line < own.size(); line++) {
              surface.rightAligned(
                  own.get(line),
                  edges[column + 1],
                  baseline - LINE * (own.size() - 1 - line),
                  Lettering.SMALL_STRONG,
                  TEXT);
            }
          }
          surface.text(TEXTS.get("remarks"), remarksLeft, baseline, Lettering.SMALL_STRONG, TEXT);
          surface.fill(LEFT, top + height - 1, WIDTH, 1, TEXT);
        });
  }

  /** Its lines, with so much room above and below. */
  List<Strip> day(int index, double padding) {
    MonthSheet.Day day = sheet.days().get(index);
    List<String> times =
        ruler.wrap(String.join(", ", day.times()), Lettering.BODY, edges[0] - LEFT - DATE_WIDTH);
    List<Line> remarks =
        Stream.concat(
                lines(String.join("; ", day.remarks()), MUTED),
                day.corrections().stream().flatMap(text -> lines(text, ACCENT)))
            .toList();
    int count = Math.max(1, Math.max(times.size(), remarks.size()));
    List<Strip> strips = new ArrayList<>();
    for (int each = 0; each < count; each++) {
      int line = each;
      double above = line == 0 ? padding : 0;
      double height = above + LINE + (line == count - 1 ? padding : 0);
      ObjDoubleConsumer<Surface> painter =
          (surface, top) -> {
            double baseline = top + above + BASELINE;
            if (day.free()) {
              surface.fill(LEFT, top, WIDTH, height, FREE);
            }
            if (line == 0) {
              paintDate(surface, day.date(), baseline);
            }
            if (line < times.size()) {
              surface.text(times.get(line), LEFT + DATE_WIDTH, baseline, Lettering.BODY, TEXT);
            }
            if (line == 0) {
              paint(surface, figures.ofDay(index), baseline, Lettering.BODY, TEXT);
            }
            if (line < remarks.size()) {
              Line remark = remarks.get(line);
              surface.text(remark.text(), remarksLeft, baseline, Lettering.SMALL, remark.color());
            }
            if (line == 0 && index > 0) {
              surface.fill(LEFT, top, WIDTH, 0.5, RULE);
            }
          };
      strips.add(new Strip(height, painter));
    }
    return strips;
  }

  private static void paintDate(Surface surface, LocalDate date, double baseline) {
    String weekday =
        date.getDayOfWeek().getDisplayName(TextStyle.SHORT_STANDALONE, Language.locale());
    String number = Integer.toString(date.getDayOfMonth());
    surface.text(weekday, LEFT + INSET, baseline, Lettering.BODY, MUTED);
    surface.rightAligned(number, LEFT + DATE_WIDTH - 2.5 * INSET, baseline, Lettering.BODY, TEXT);
  }

  List<Strip> sums() {
    Strip total =
        new Strip(
            24,
            (surface, top) -> {
              surface.fill(LEFT, top, WIDTH, 1, TEXT);
              surface.text(TEXTS.get("total"), LEFT + INSET, top + 16, Lettering.STRONG, TEXT);
              paint(surface, figures.ofTotal(), top + 16, Lettering.STRONG, TEXT);
            });
    List<String> rounding = figures.ofRounding();
    return rounding.isEmpty()
        ? List.of(total)
        : List.of(
            new Strip(
                18,
                (surface, top) -> {
                  surface.fill(LEFT, top, WIDTH, 0.5, RULE);
                  surface.text(Figures.rounding(), LEFT + INSET, top + 13, Lettering.BODY, MUTED);
                  paint(surface, rounding, top + 13, Lettering.BODY, MUTED);
                }),
            total);
  }

  private Stream<Line> lines(String text, Color color) {
    return ruler.wrap(text, Lettering.SMALL, RIGHT - remarksLeft).stream()
        .map(line -> new Line(line, color));
  }

  private void paint(
      Surface surface, List<String> cells, double baseline, Lettering lettering, Color color) {
    for (int column = 0; column < cells.size(); column++) {
      surface.rightAligned(cells.get(column), edges[column + 1], baseline, lettering, color);
    }
  }
}
