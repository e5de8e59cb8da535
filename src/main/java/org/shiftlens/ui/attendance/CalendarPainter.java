package org.shiftlens.ui.attendance;

import static org.shiftlens.ui.attendance.CalendarLayout.BALANCES;
import static org.shiftlens.ui.attendance.CalendarLayout.CELLS_TOP;
import static org.shiftlens.ui.attendance.CalendarLayout.CHART_BOTTOM;
import static org.shiftlens.ui.attendance.CalendarLayout.CHART_TOP;
import static org.shiftlens.ui.attendance.CalendarLayout.LINE;
import static org.shiftlens.ui.attendance.CalendarLayout.NAMES;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.attendance.totals.Overview;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Shade;
import org.shiftlens.ui.support.Services;

/** Paints the part of the overview that is in view. */
record CalendarPainter(
    Surface surface, Overview overview, CalendarLayout layout, Services services) {
  private static final Texts TEXTS = Texts.of(CalendarPainter.class);
  private static final double MARGIN = 12;

  /** Findings are strong in colour, and what needs no look is pale. */
  static Ink inkOf(Mark mark, Theme theme) {
    Color color = mark.shade().map(shade -> shade.color(theme)).orElse(theme.warning());
    Color pale = theme.pale(color, mark == Mark.FINE ? 0.2 : 0.26);
    return switch (mark) {
      case ABSENT, INCOMPLETE, UNSCHEDULED -> Ink.solid(color);
      case SHORT, RULE -> new Ink(color, pale, Hatch.NONE, pale);
      case LEAVE, FINE -> Ink.solid(pale);
    };
  }

  void paint(CalendarLayout.@Nullable Spot pointed) {
    surface.fill(0, 0, layout.width(), layout.height(), theme().background());
    for (int column = layout.firstColumn(); column < layout.endColumn(); column++) {
      paintGround(column);
    }
    if (pointed != null) {
      Color band = theme().accent().withOpacity(0.1);
      surface.fill(layout.x(pointed.column()), 0, layout.cellWidth(), CELLS_TOP, band);
      if (pointed.line() >= layout.firstLine()) {
        surface.fill(0, layout.y(pointed.line()), right() + BALANCES, LINE, band);
      }
    }
    paintChart();
    paintHeadings();
    for (int line = layout.firstLine(); line < layout.endLine(); line++) {
      paintLine(line);
    }
    if (overview.people().length == 0) {
      surface.text(
          TEXTS.get("overview.nobody"),
          NAMES,
          CELLS_TOP + 2 * LINE,
          Lettering.PLAIN,
          theme().mutedText());
    }
    if (pointed != null && pointed.line() >= layout.firstLine()) {
      surface.outline(
          layout.x(pointed.column()),
          layout.y(pointed.line()),
          layout.cellWidth(),
          LINE,
          2,
          theme().accent());
    }
  }

  private void paintGround(int column) {
    int day = overview.dayAt(column);
    boolean holiday = overview.days().workforce().sheet().schedule().holidays().contains(day);
    if (holiday || Millis.weekday(day) >= DayOfWeek.SATURDAY.ordinal()) {
      Color ground = holiday ? theme().holiday() : theme().pale(theme().mutedText(), 0.08);
      surface.fill(
          layout.x(column),
          CHART_TOP,
          layout.cellWidth(),
          layout.y(layout.endLine()) - CHART_TOP,
          ground);
    }
  }

  private void paintChart() {
    long top = overview.scaleHours(layout.firstColumn(), layout.endColumn());
    double tallest = CHART_BOTTOM - CHART_TOP;
    for (int half = 0; half <= 2; half++) {
      double y = CHART_BOTTOM - tallest * half / 2;
      surface.fill(
          NAMES, y, right() - NAMES, 1, theme().pale(theme().border(), half == 0 ? 1 : 0.5));
      surface.text(
          TEXTS.get("chart.hours", top * half / 2),
          right() + 8,
          y + 4,
          Lettering.SMALL,
          theme().mutedText());
    }
    surface.text(
        TEXTS.get("chart.title"), MARGIN, CHART_TOP + 12, Lettering.STRONG, theme().text());
    List<Shade> shades = List.of(Shade.MISSING, Shade.OUTSIDE);
    double barWidth = Math.min(14, Math.floor((layout.cellWidth() - 5) / 2));
    for (int series = 0; series < shades.size(); series++) {
      long[] hours = series == 0 ? overview.missing() : overview.outside();
      Ink ink = shades.get(series).ink(theme());
      double legend = CHART_TOP + 24 + series * LINE;
      surface.bar(MARGIN, legend, 14, 11, ink);
      String sum =
          TEXTS.get(
              "chart.sum", shades.get(series).label(), services.hours(LongStream.of(hours).sum()));
      surface.text(
          surface.fit(sum, Lettering.PLAIN, NAMES - MARGIN - 22),
          MARGIN + 20,
          legend + 10,
          Lettering.PLAIN,
          theme().mutedText());
      for (int column = layout.firstColumn(); column < layout.endColumn(); column++) {
        double height = Math.ceil(tallest * hours[column] / (top * Millis.HOUR));
        surface.bar(
            Math.floor(middle(column)) + (series == 0 ? -barWidth : 1),
            CHART_BOTTOM - height,
            barWidth,
            height,
            ink);
      }
    }
  }

  private void paintHeadings() {
    DateTimeFormatter month = DateTimeFormatter.ofPattern("LLLL uuuu", Language.locale());
    for (int column = layout.firstColumn(); column < layout.endColumn(); column++) {
      LocalDate date = LocalDate.ofEpochDay(overview.dayAt(column));
      if (column == layout.firstColumn() || date.getDayOfMonth() == 1) {
        double room =
            Math.min(
                    layout.width() - layout.x(column),
                    (date.lengthOfMonth() - date.getDayOfMonth() + 1) * layout.cellWidth())
                - 6;
        surface.text(
            surface.fit(month.format(date), Lettering.STRONG, room),
            layout.x(column) + 3,
            CHART_BOTTOM + 16,
            Lettering.STRONG,
            theme().text());
      }
      centre(
          date.getDayOfWeek().getDisplayName(TextStyle.NARROW, Language.locale()),
          column,
          CELLS_TOP - 18,
          Lettering.SMALL,
          theme().mutedText());
      centre(
          Integer.toString(date.getDayOfMonth()),
          column,
          CELLS_TOP - 5,
          Lettering.SMALL,
          theme().text());
    }
    String people = String.join(" · ", overview.days().people().headers());
    surface.text(
        surface.fit(people, Lettering.STRONG, NAMES - 2 * MARGIN),
        MARGIN,
        CELLS_TOP - 6,
        Lettering.STRONG,
        theme().text());
    alignRight(Figure.BALANCE.label(), CELLS_TOP - 6, Lettering.STRONG, theme().text());
    surface.fill(0, CELLS_TOP - 1, layout.width(), 1, theme().border());
  }

  private void paintLine(int line) {
    double y = layout.y(line);
    String name = overview.days().people().name(overview.people()[line]);
    surface.text(
        surface.fit(name, Lettering.PLAIN, NAMES - MARGIN - 4),
        MARGIN,
        y + 14,
        Lettering.PLAIN,
        theme().text());
    long balance = overview.balances()[line];
    alignRight(
        services.hours(balance),
        y + 14,
        Lettering.PLAIN,
        balance < 0 ? Shade.MISSING.color(theme()) : theme().text());
    for (int column = layout.firstColumn(); column < layout.endColumn(); column++) {
      int row = overview.dayRowAt(line, column);
      if (row < 0) {
        continue;
      }
      Mark mark = Mark.of(overview.days(), row);
      Ink ink = inkOf(mark, theme());
      double right = layout.x(column + 1) - 1;
      surface.bar(layout.x(column) + 1, y + 1, layout.cellWidth() - 2, LINE - 2, ink);
      if (mark != Mark.FINE) {
        boolean strong = mark == Mark.ABSENT || mark == Mark.INCOMPLETE || mark == Mark.UNSCHEDULED;
        centre(
            mark.sign(),
            column,
            y + 14,
            Lettering.STRONG,
            strong ? theme().background() : theme().text());
      }
      if (!overview.listings().corrections().on(row).isEmpty()) {
        surface.polygon(
            new double[] {right - 8, right, right},
            new double[] {y + 1, y + 1, y + 9},
            theme().text());
      }
    }
  }

  private void centre(String text, int column, double baseline, Lettering lettering, Color color) {
    surface.centred(text, middle(column), baseline, lettering, color);
  }

  private void alignRight(String text, double baseline, Lettering lettering, Color color) {
    surface.rightAligned(text, right() + BALANCES - 10, baseline, lettering, color);
  }

  private double middle(int column) {
    return layout.x(column) + layout.cellWidth() / 2;
  }

  private double right() {
    return layout.x(layout.endColumn());
  }

  private Theme theme() {
    return services.theme().get();
  }
}
