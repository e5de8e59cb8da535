package org.shiftlens.ui.people;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.List;
import org.shiftlens.attendance.report.Statement;
import org.shiftlens.attendance.report.Statement.Point;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Language;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Shade;

/** Paints the course of a time account, with one month marked. */
final class CoursePainter {
  private static final double LEFT = 44;
  private static final double TOP = 20;
  private static final double BOTTOM = 22;
  private static final int MOST_MONTHS = 13;

  private final Surface surface;
  private final Theme theme;
  private final HoursFormat format;
  private final YearMonth marked;
  private final List<Point> points;
  private final double right;
  private final double bottom;
  private final int firstDay;
  private final int lastDay;
  private final long step;
  private final long low;
  private final long high;

  CoursePainter(
      Surface surface,
      Theme theme,
      HoursFormat format,
      Statement statement,
      double width,
      double height) {
    this.surface = surface;
    this.theme = theme;
    this.format = format;
    this.marked = statement.month();
    List<YearMonth> months = statement.months();
    int end = Math.min(months.size(), Math.max(MOST_MONTHS, months.indexOf(marked) + 2));
    firstDay = dayBefore(months.get(Math.max(0, end - MOST_MONTHS)));
    lastDay = dayBefore(months.get(end - 1).plusMonths(1));
    points =
        statement.course().stream()
            .filter(point -> point.day() >= firstDay && point.day() <= lastDay)
            .toList();
    right = width - 10;
    bottom = height - BOTTOM;
    long least = Math.min(0, points.stream().mapToLong(Point::hours).min().orElse(0));
    long most = Math.max(0, points.stream().mapToLong(Point::hours).max().orElse(0));
    step = stepFor(most - least);
    low = Math.floorDiv(least, step) * step;
    high = Math.max(low + step, -Math.floorDiv(-most, step) * step);
  }

  void paint() {
    paintMonths();
    for (int at = 1; at < points.size(); at++) {
      paintArea(points.get(at - 1), points.get(at));
    }
    for (long hours = low; hours <= high; hours += step) {
      surface.fill(
          LEFT,
          Math.rint(y(hours)),
          right - LEFT,
          1,
          hours == 0 ? theme.mutedText() : theme.border().withOpacity(0.5));
      surface.rightAligned(
          format.signed(hours).replaceFirst("[:.,]00$", " h"),
          LEFT - 6,
          y(hours) + 4,
          Lettering.SMALL,
          theme.mutedText());
    }
    for (int at = 1; at < points.size(); at++) {
      paintLine(points.get(at - 1), points.get(at));
    }
    points.stream()
        .filter(point -> point.day() <= dayBefore(marked.plusMonths(1)))
        .reduce((earlier, later) -> later)
        .ifPresent(this::paintEnd);
  }

  private void paintMonths() {
    boolean several = dayBefore(marked) > firstDay || dayBefore(marked.plusMonths(1)) < lastDay;
    for (YearMonth month = YearMonth.from(LocalDate.ofEpochDay(firstDay + 1L));
        dayBefore(month) < lastDay;
        month = month.plusMonths(1)) {
      double from = x(dayBefore(month));
      double to = x(dayBefore(month.plusMonths(1)));
      boolean own = month.equals(marked);
      if (own && several) {
        surface.fill(from, TOP, to - from, bottom - TOP, theme.subtleBackground());
      }
      if (several) {
        surface.fill(Math.rint(from), TOP, 1, bottom - TOP, theme.border().withOpacity(0.5));
        surface.centred(
            month
                .getMonth()
                .getDisplayName(
                    to - from < 36 ? TextStyle.NARROW : TextStyle.SHORT_STANDALONE,
                    Language.locale()),
            (from + to) / 2,
            bottom + 15,
            own ? Lettering.STRONG : Lettering.SMALL,
            own ? theme.text() : theme.mutedText());
      }
    }
    for (int day = 5; !several && day <= marked.lengthOfMonth(); day += 5) {
      surface.centred(
          Integer.toString(day),
          x(firstDay + day),
          bottom + 15,
          Lettering.SMALL,
          theme.mutedText());
    }
  }

  /** Credit and debt have the colours of work outside the plan and of missing time. */
  private void paintArea(Point from, Point to) {
    double start = Math.rint(x(from.day()));
    double end = Math.rint(x(to.day()));
    if (Long.signum(from.hours()) * Long.signum(to.hours()) < 0) {
      double zero =
          start + (end - start) * Math.abs(from.hours()) / Math.abs(to.hours() - from.hours());
      paintArea(start, from.hours(), zero, 0);
      paintArea(zero, 0, end, to.hours());
    } else {
      paintArea(start, from.hours(), end, to.hours());
    }
  }

  private void paintArea(double from, long first, double to, long last) {
    Shade shade = first + last < 0 ? Shade.MISSING : Shade.OUTSIDE;
    surface.polygon(
        new double[] {from, from, to, to},
        new double[] {y(0), y(first), y(last), y(0)},
        shade.color(theme).withOpacity(0.16));
  }

  private void paintLine(Point from, Point to) {
    double x1 = x(from.day());
    double y1 = y(from.hours());
    double x2 = x(to.day());
    double y2 = y(to.hours());
    double length = Math.max(1e-6, Math.hypot(x2 - x1, y2 - y1));
    double across = (y2 - y1) / length;
    double down = (x1 - x2) / length;
    surface.polygon(
        new double[] {x1 + across, x2 + across, x2 - across, x1 - across},
        new double[] {y1 + down, y2 + down, y2 - down, y1 - down},
        theme.accent());
  }

  private void paintEnd(Point end) {
    double x = x(end.day());
    double y = y(end.hours());
    String text = format.signed(end.hours());
    // The label stands above all of the line that runs below it.
    double width = surface.widthOf(text, Lettering.STRONG);
    double top =
        points.stream()
            .filter(point -> Math.abs(x(point.day()) - x) <= width)
            .mapToDouble(point -> y(point.hours()))
            .min()
            .orElse(y);
    surface.fillRounded(x - 3, y - 3, 6, 6, Ink.solid(theme.accent()));
    surface.rightAligned(
        text, Math.min(right + 8, x + width / 2), top - 8, Lettering.STRONG, theme.text());
  }

  private double x(int day) {
    return LEFT + (right - LEFT) * (day - firstDay) / (lastDay - firstDay);
  }

  private double y(long hours) {
    return bottom - (bottom - TOP) * (double) (hours - low) / (double) (high - low);
  }

  /** A round number of hours, of which the range takes four at most. */
  private static long stepFor(long range) {
    for (long power = Millis.HOUR; ; power *= 10) {
      for (long times : List.of(1L, 2L, 5L)) {
        if (4 * times * power >= range) {
          return times * power;
        }
      }
    }
  }

  private static int dayBefore(YearMonth month) {
    return (int) month.atDay(1).toEpochDay() - 1;
  }
}
