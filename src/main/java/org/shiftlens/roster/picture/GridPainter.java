package org.shiftlens.roster.picture;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.roster.DayChange;
import org.shiftlens.roster.Duty;
import org.shiftlens.roster.PersonScore;
import org.shiftlens.roster.Version;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Shade;

/**
 * Paints a roster as people by days, for the screen and for the wall.
 *
 * @param hours null for the wall, which tells nobody of another's hours, faults or reasons to be
 *     away
 */
public record GridPainter(Surface surface, Theme theme, DayAxis axis, @Nullable HoursFormat hours) {
  public static final double ROW = 26;

  /** The room for a person's hours, left of the days. */
  public static final double SUMS = 100;

  private static final Texts TEXTS = Texts.of(GridPainter.class);
  private static final double BADGE = 9;

  /** The lines from {@code first} on, as many as start above {@code bottom}. */
  public void paintLines(int first, double top, double bottom) {
    RosterView view = axis.view();
    int end = Math.min(view.people().size(), first + (int) Math.ceil((bottom - top) / ROW));
    axis.paintGrounds(surface, theme, top, (end - first) * ROW);
    for (int line = first; line < end; line++) {
      double y = top + (line - first) * ROW;
      surface.fill(from(), y + ROW - 1, axis.right() - from(), 1, theme.pale(theme.border(), 0.45));
      if (hours != null) {
        paintSums(line, y, hours);
      }
      for (int day = view.days().firstDay(), last = view.days().lastDay(); day <= last; day++) {
        paintCell(line, day, y);
      }
    }
  }

  public void paintNames(int first, double top, double bottom, double room) {
    for (int line = first;
        line < axis.view().people().size() && top + (line - first) * ROW < bottom;
        line++) {
      surface.fill(
          0, top + (line - first + 1) * ROW - 1, room, 1, theme.pale(theme.border(), 0.45));
      surface.text(
          shortened(axis.view().name(line), room - 12),
          10,
          top + (line - first) * ROW + 17,
          Lettering.PLAIN,
          theme.text());
    }
  }

  public void paintHeader(double top) {
    axis.paintHeads(surface, theme, top);
    if (hours != null) {
      surface.rightAligned(
          axis.view().version().label(),
          axis.left() - 8,
          top + 13,
          Lettering.SMALL_STRONG,
          theme.accent());
      surface.rightAligned(
          TEXTS.get("hours"), axis.left() - 54, top + 27, Lettering.SMALL, theme.mutedText());
      surface.rightAligned(
          TEXTS.get("toContract"), axis.left() - 8, top + 27, Lettering.SMALL, theme.mutedText());
    }
    surface.fill(0, top + DayAxis.HEIGHT - 1, axis.right(), 1, theme.border());
  }

  /** How many work on each day. One on which somebody is lacking at some time is marked. */
  public void paintHeads(double top) {
    RosterView view = axis.view();

    axis.paintGrounds(surface, theme, top, ROW);
    surface.fill(0, top, axis.right(), 1, theme.border());
    surface.rightAligned(
        TEXTS.get("heads"), axis.left() - 8, top + 17, Lettering.SMALL_STRONG, theme.mutedText());
    for (int day = view.days().firstDay(); day <= view.days().lastDay(); day++) {
      if (view.knows(day)) {
        if (hours != null && view.isShort(day)) {
          surface.bar(
              axis.x(day) + 1, top + 3, axis.step() - 2, ROW - 5, HeatPainter.lack(theme, 1));
        }
        String heads = Integer.toString(view.scores().heads(view.version(), day));
        surface.centred(
            heads, axis.x(day) + axis.step() / 2, top + 17, Lettering.STRONG, theme.text());
      }
    }
  }

  /** The codes in view, and on screen the marks; in as many lines as it takes. */
  public void paintLegend(double top, double width, int mostLines) {
    RosterView view = axis.view();
    Flow flow = new Flow(surface, theme, top, width, mostLines);
    if (hours != null) {
      flow.add(TEXTS.get("broken"), (x, y) -> paintBroken(x + 14, y));
      if (view.version() != Version.CURRENT) {
        for (DayChange.Kind kind : DayChange.Kind.values()) {
          flow.add(kind.label(), (x, y) -> paintBadge(kind, x + 3, y + 2));
        }
      }
      if (view.scores().rosters().demand().isGiven()) {
        flow.add(TEXTS.get("tooFew"), HeatPainter.lack(theme, 1));
      }
    }
    flow.add(DutyKind.AWAY.label(), inkOf(DutyKind.AWAY));
    for (Map.Entry<Duty, String> coded : view.scores().rosters().codes().coded().entrySet()) {
      Duty duty = coded.getKey();
      if (duty.isWork()) {
        flow.add(coded.getValue() + " " + duty.times().replace('-', '–'), inkOf(DutyKind.of(duty)));
      }
    }
  }

  /** The last word stays, since it may be all that tells two people apart. */
  private String shortened(String name, double room) {
    int blank = name.lastIndexOf(' ');
    double rest = blank < 0 ? 0 : room - surface.widthOf(name.substring(blank), Lettering.PLAIN);
    return rest < room / 3
        ? surface.fit(name, Lettering.PLAIN, room)
        : surface.fit(name.substring(0, blank), Lettering.PLAIN, rest) + name.substring(blank);
  }

  private void paintSums(int line, double y, HoursFormat format) {
    RosterView view = axis.view();
    PersonScore score = view.score(line);
    DateRange days =
        view.version() == Version.WORKED
            ? view.days().within(view.scores().rosters().workforce().period()).orElse(null)
            : view.days();
    if (days == null) {
      return;
    }
    surface.rightAligned(
        format.text(score.planned(days)), axis.left() - 54, y + 17, Lettering.BODY, theme.text());
    if (view.scores().rosters().hasContract(view.people().get(line))) {
      long more = score.planned(days) - score.contract(days);
      surface.rightAligned(
          format.signed(more),
          axis.left() - 8,
          y + 17,
          Lettering.BODY,
          more < 0
              ? Shade.MISSING.color(theme)
              : more > 0 ? Shade.OUTSIDE.color(theme) : theme.mutedText());
    }
  }

  private void paintCell(int line, int day, double y) {
    RosterView view = axis.view();
    PersonScore score = view.score(line);
    Duty duty = score.line().on(day);
    double x = axis.x(day);
    int person = view.people().get(line);
    Duty planned = view.scores().score(Version.CURRENT, person).line().on(day);
    Leave.Type away = score.worked(day) > 0 ? null : score.line().awayOn(day).orElse(null);
    DayChange change =
        hours == null ? null : view.scores().change(view.version(), person, day).orElse(null);
    if (duty.isLeave() || away != null) {
      paintGround(DutyKind.AWAY, x, y);
      if (hours != null) {
        paintLetters(
            away != null && !duty.isLeave() ? initial(away.kind().label()) : leaveCode(duty),
            x,
            y,
            DutyKind.AWAY.letters(theme));
      } else if (duty.isLeave() && duty.share() < 1) {
        paintLetters("½", x, y, theme.text());
      }
    } else if (duty.isWork()) {
      // Work that went as planned shows the plan's code, and not its minutes.
      Duty shown =
          view.version() == Version.WORKED && change == null && hours != null && planned.isWork()
              ? planned
              : duty;
      paintGround(DutyKind.of(shown), x, y);
      paintShift(shown, x, y, DutyKind.of(shown).letters(theme));
    } else if (change != null && change.kind() == DayChange.Kind.REMOVED) {
      paintShift(planned, x, y, theme.mutedText());
      surface.fill(x + 5, y + 12, axis.step() - 10, 1, theme.mutedText());
    }
    if (change != null) {
      surface.outline(
          x + 1.75, y + 1.75, axis.step() - 3.5, ROW - 4.5, 1.5, colorOf(change.kind()));
      paintBadge(change.kind(), x, y);
    }
    if (hours != null && !score.broken().isEmpty() && !score.brokenOn(day).isEmpty()) {
      paintBroken(x + axis.step() - 1, y + 1);
    }
  }

  private void paintGround(DutyKind kind, double x, double y) {
    surface.fillRounded(x + 1, y + 1, axis.step() - 2, ROW - 3, inkOf(kind));
  }

  private Ink inkOf(DutyKind kind) {
    return kind == DutyKind.AWAY && hours == null
        ? Shade.LEAVE.ink(theme)
        : Ink.solid(kind.ground(theme));
  }

  /**
   * Without a code, its start stands above its end. Dots show that a split shift has more times.
   */
  private void paintShift(Duty duty, double x, double y, Color color) {
    String text = axis.view().scores().rosters().codes().text(duty);
    if (text.indexOf(':') < 0) {
      paintLetters(text, x, y, color);
      return;
    }
    String more = duty.pieces().size() > 1 ? ".." : "";
    surface.centred(
        clock(duty.pieces().get(0).from()) + more,
        x + axis.step() / 2,
        y + 11,
        Lettering.SMALL,
        color);
    surface.centred(
        more + clock(Millis.timeOfDay(duty.pieces().get(duty.pieces().size() - 1).to())),
        x + axis.step() / 2,
        y + 22,
        Lettering.SMALL,
        color);
  }

  private String clock(long time) {
    String text =
        DisplayText.time(time / Millis.MINUTE * Millis.MINUTE)
            .replaceFirst("^0", "")
            .replace(":00", "");
    return surface.widthOf(text, Lettering.SMALL) > axis.step() - 1 ? text.replace(":", "") : text;
  }

  private void paintLetters(String code, double x, double y, Color color) {
    String text = code;
    while (text.length() > 1 && surface.widthOf(text, Lettering.STRONG) > axis.step() - 3) {
      text = text.substring(0, text.length() - 1);
    }
    surface.centred(text, x + axis.step() / 2, y + 16.5, Lettering.STRONG, color);
  }

  private String leaveCode(Duty duty) {
    String text = axis.view().scores().rosters().codes().text(duty).replace("/2", "");
    return (text.length() <= 3 ? text : initial(text)) + (duty.share() < 1 ? "½" : "");
  }

  /** Two letters, since one would pass for a shift's code. */
  private static String initial(String word) {
    return word.substring(0, Math.min(2, word.length()));
  }

  private Color colorOf(DayChange.Kind kind) {
    return switch (kind) {
      case ADDED -> Shade.ADDED.color(theme);
      case REMOVED -> Shade.REMOVED.color(theme);
      case MOVED -> theme.text();
    };
  }

  /** A plus, a minus or an arrow. */
  private void paintBadge(DayChange.Kind kind, double x, double y) {
    surface.fill(x, y, BADGE, BADGE, colorOf(kind));
    if (kind == DayChange.Kind.MOVED) {
      surface.polygon(
          new double[] {x + 2.5, x + 7.5, x + 2.5},
          new double[] {y + 1.5, y + 4.5, y + 7.5},
          theme.background());
      return;
    }
    surface.fill(x + 2, y + 4, 5, 1, theme.background());
    if (kind == DayChange.Kind.ADDED) {
      surface.fill(x + 4, y + 2, 1, 5, theme.background());
    }
  }

  private void paintBroken(double right, double y) {
    surface.polygon(
        new double[] {right - 12.5, right, right},
        new double[] {y, y, y + 12.5},
        theme.background());
    surface.polygon(
        new double[] {right - 11, right, right},
        new double[] {y, y, y + 11},
        theme.pick(0xCF222E, 0xFF6B63));
  }

  private double from() {
    return hours == null ? 0 : axis.left() - SUMS;
  }
}
