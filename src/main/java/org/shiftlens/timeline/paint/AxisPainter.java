package org.shiftlens.timeline.paint;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.time.DayOfWeek;
import java.util.List;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.layout.AxisTicks;
import org.shiftlens.timeline.layout.AxisTicks.Tick;
import org.shiftlens.timeline.layout.AxisTicks.Unit;
import org.shiftlens.timeline.layout.Frame;

/** Paints the calendar: weekends, holidays and grid lines behind the lanes, and the axis above. */
public final class AxisPainter {
  private static final Texts TEXTS = Texts.of(AxisPainter.class);
  private static final int MAJOR_BASELINE = 14;
  private static final int MINOR_TOP = 19;
  private static final int MINOR_BASELINE = 31;
  private static final int PAD = 5;
  private static final double LEAST_WEEKEND_DAY = 3;
  private static final double LEAST_NAME_ROOM = 40;

  private final Surface surface;
  private final Frame frame;

  private final Theme theme;
  private final Zone zone;
  private final Holidays holidays;
  private final AxisTicks ticks;

  AxisPainter(Surface surface, Frame frame, Theme theme) {
    this.surface = surface;
    this.frame = frame;
    this.theme = theme;
    zone = frame.chart().zone();
    holidays = frame.chart().timeline().holidays();
    ticks = AxisTicks.of(frame.scale(), zone);
  }

  public static String holidayName(Holidays holidays, int day) {
    return holidays.nameOf(day).isEmpty() ? TEXTS.get("holiday") : holidays.nameOf(day);
  }

  void paintBackdrop(int top, int bottom) {
    shadeDays(top, bottom);
    lines(ticks.minor(), top, bottom, Palette.faintLine(theme));
    lines(ticks.major(), top, bottom, theme.border());
  }

  void paintAxis() {
    surface.fill(0, 0, frame.width(), Frame.AXIS, theme.background());
    shadeDays(ticks.unit() == Unit.TIMES ? 0 : MINOR_TOP, Frame.AXIS);
    lines(ticks.minor(), Frame.AXIS - 4, Frame.AXIS, theme.border());
    lines(ticks.major(), 0, Frame.AXIS, theme.border());
    surface.fill(0, Frame.AXIS - 1, frame.width(), 1, theme.border());
    IntSet namedBelow = new IntOpenHashSet();
    int majorForm = formFitting(ticks.major(), Lettering.STRONG, 2 * PAD);
    for (Tick tick : ticks.major()) {
      double left = frame.x(tick.from()) + PAD;
      double right = frame.x(tick.to()) - 2;
      String label = labelFitting(tick, majorForm, right - left);
      surface.text(label, left, MAJOR_BASELINE, Lettering.STRONG, theme.text());
      double free = left + surface.widthOf(label, Lettering.STRONG) + 2 * PAD;
      int day = zone.dayOf(tick.from());
      if (ticks.unit() != Unit.TIMES) {
        nameHolidays(tick, free, right);
      } else if (holidays.contains(day)) {
        boolean beside =
            surface.widthOf(holidayName(holidays, day), Lettering.SMALL) <= right - free;
        nameHoliday(day, beside ? free : left, right, beside ? MAJOR_BASELINE : MINOR_BASELINE);
        if (!beside) {
          namedBelow.add(day);
        }
      }
    }
    paintMinorLabels(namedBelow);
  }

  private void paintMinorLabels(IntSet skippedDays) {
    boolean centred = ticks.unit() == Unit.DAYS || ticks.unit() == Unit.MONTHS;
    int form = formFitting(ticks.minor(), Lettering.SMALL, 2 * PAD);
    double free = Frame.LABELS;
    for (Tick tick : ticks.minor()) {
      String label = tick.labels().get(form);
      double width = surface.widthOf(label, Lettering.SMALL);
      double start = Frame.LABELS + frame.scale().x(tick.from());
      double left =
          centred
              ? start + (frame.scale().pixels(tick.to() - tick.from()) - width) / 2
              : start + PAD;
      if (left >= free
          && left + width <= frame.width()
          && !skippedDays.contains(zone.dayOf(tick.from()))) {
        surface.text(label, left, MINOR_BASELINE, Lettering.SMALL, theme.mutedText());
        free = left + width + 2;
      }
    }
  }

  /** Each name stands over its day, or as near to it as the room allows. */
  private void nameHolidays(Tick tick, double left, double right) {
    if (ticks.unit() == Unit.YEARS) {
      return;
    }
    int last = Math.min(frame.days().lastDay(), zone.dayOf(tick.to() - 1));
    double free = left;
    String named = null;
    for (int day = Math.max(frame.days().firstDay(), zone.dayOf(tick.from())); day <= last; day++) {
      if (!holidays.contains(day) || holidayName(holidays, day).equals(named)) {
        continue;
      }
      double width = surface.widthOf(holidayName(holidays, day), Lettering.SMALL);
      double x = Math.max(free, Math.min(frame.x(zone.startOf(day)), right - width));
      boolean nearItsDay = named == null || x < frame.x(zone.startOf(day + 1)) + PAD;
      if (nearItsDay && right - x >= Math.min(width, LEAST_NAME_ROOM)) {
        nameHoliday(day, x, right + 1, MAJOR_BASELINE);
        named = holidayName(holidays, day);
        free = x + width + 2 * PAD;
      }
    }
  }

  private void nameHoliday(int day, double left, double right, int baseline) {
    String name = surface.fit(holidayName(holidays, day), Lettering.SMALL, right - left);
    surface.text(name, left, baseline, Lettering.SMALL, theme.warning());
  }

  /** The first form of label that fits all ticks, so that they read alike; else the shortest. */
  private int formFitting(List<Tick> row, Lettering lettering, double padding) {
    int form = 0;
    for (Tick tick : row) {
      double room = frame.scale().pixels(tick.to() - tick.from()) - padding;
      while (form < tick.labels().size() - 1
          && surface.widthOf(tick.labels().get(form), lettering) > room) {
        form++;
      }
    }
    return form;
  }

  private String labelFitting(Tick tick, int firstForm, double room) {
    return tick.labels().stream()
        .skip(firstForm)
        .filter(label -> surface.widthOf(label, Lettering.STRONG) <= room)
        .findFirst()
        .orElse("");
  }

  private void shadeDays(int top, int bottom) {
    double dayWidth = frame.scale().pixels(Millis.DAY);
    if (dayWidth < 1) {
      return;
    }
    DateRange days = frame.days();
    for (int day = days.firstDay(); day <= days.lastDay(); day++) {
      boolean holiday = holidays.contains(day);
      if (holiday
          || (dayWidth >= LEAST_WEEKEND_DAY
              && Millis.weekday(day) >= DayOfWeek.SATURDAY.ordinal())) {
        double left = frame.x(zone.startOf(day));
        Color color = holiday ? theme.holiday() : Palette.weekend(theme);
        surface.fill(left, top, frame.x(zone.startOf(day + 1)) - left, bottom - top, color);
      }
    }
  }

  private void lines(List<Tick> row, int top, int bottom, Color color) {
    for (Tick tick : row) {
      if (tick.from() > frame.scale().from()) {
        surface.fill(frame.x(tick.from()), top, 1, bottom - top, color);
      }
    }
  }
}
