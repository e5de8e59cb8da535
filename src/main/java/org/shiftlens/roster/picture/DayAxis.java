package org.shiftlens.roster.picture;

import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.OptionalInt;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Language;

/** Days as columns of one width, with weekends and holidays set off. */
public record DayAxis(RosterView view, double left, double step) {
  public static final double HEIGHT = 34;

  public double x(int day) {
    return left + (day - view.days().firstDay()) * step;
  }

  public double right() {
    return x(view.days().lastDay() + 1);
  }

  public OptionalInt dayAt(double x) {
    return x < left || x >= right()
        ? OptionalInt.empty()
        : OptionalInt.of(view.days().firstDay() + (int) ((x - left) / step));
  }

  void paintGrounds(Surface surface, Theme theme, double top, double height) {
    for (int day = view.days().firstDay(); day <= view.days().lastDay(); day++) {
      if (view.scores().rosters().isWeekendOrHoliday(day)) {
        surface.fill(x(day), top, step, height, theme.pale(theme.mutedText(), 0.12));
      }
    }
  }

  void paintHeads(Surface surface, Theme theme, double top) {
    paintGrounds(surface, theme, top, HEIGHT);
    for (int day = view.days().firstDay(); day <= view.days().lastDay(); day++) {
      LocalDate date = LocalDate.ofEpochDay(day);
      if (view.scores().rosters().isHoliday(day)) {
        surface.fill(x(day), top, step, HEIGHT, theme.holiday());
        surface.fill(x(day), top + HEIGHT - 4, step, 3, theme.warning());
      }
      surface.centred(
          date.getDayOfWeek().getDisplayName(TextStyle.SHORT, Language.locale()).substring(0, 2),
          x(day) + step / 2,
          top + 13,
          Lettering.SMALL,
          theme.mutedText());
      surface.centred(
          Integer.toString(date.getDayOfMonth()),
          x(day) + step / 2,
          top + 27,
          Lettering.STRONG,
          view.scores().rosters().isHoliday(day) ? theme.warning() : theme.text());
    }
  }
}
