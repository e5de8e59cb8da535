package org.shiftlens.export.roster;

import java.util.List;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.roster.RosterList;
import org.shiftlens.roster.Version;
import org.shiftlens.roster.picture.DayAxis;
import org.shiftlens.roster.picture.GridPainter;
import org.shiftlens.roster.picture.HeatPainter;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;

/** A roster on paper: for the wall, and its cover as a picture. */
public final class RosterPaper {
  private static final Texts TEXTS = Texts.of(RosterPaper.class);
  private static final int MARGIN = 36;
  private static final int TITLE = 40;
  private static final int NAMES = 180;
  private static final int LINES = 23;
  private static final int WIDTH = Drawing.A4_LONG - 2 * MARGIN;
  private static final int HEIGHT = Drawing.A4_SHORT - 2 * MARGIN - TITLE;

  private RosterPaper() {}

  /** A page for each month and each so many people. */
  public static Drawing wall(RosterView view) {
    List<DateRange> months = RosterView.months(view.days());
    int parts = Math.max(1, (view.people().size() + LINES - 1) / LINES);
    int lines = (view.people().size() + parts - 1) / parts;
    return new Drawing(
        TEXTS.get("roster"),
        Drawing.A4_LONG,
        Drawing.A4_SHORT,
        months.size() * parts,
        (surface, page) -> {
          RosterView month = view.on(months.get(page / parts));
          int first = page % parts * lines;
          double bottom =
              DayAxis.HEIGHT + Math.min(lines, view.people().size() - first) * GridPainter.ROW;
          begin(
              surface,
              TEXTS.get("roster") + " · " + month.title(),
              (view.version() == Version.CURRENT ? "" : view.version().label())
                  + (parts > 1 ? "  " + (page % parts + 1) + " / " + parts : ""));
          GridPainter painter =
              new GridPainter(
                  surface,
                  Theme.LIGHT,
                  new DayAxis(
                      month,
                      NAMES,
                      Math.min(64, (double) (WIDTH - NAMES) / month.days().dayCount())),
                  null);
          painter.paintLines(first, DayAxis.HEIGHT, bottom);
          painter.paintNames(first, DayAxis.HEIGHT, bottom, NAMES);
          painter.paintHeader(0);
          painter.paintHeads(bottom);
          painter.paintLegend(bottom + GridPainter.ROW + 6, WIDTH, 3);
        });
  }

  public static Drawing heatMap(RosterView view, int group) {
    String where = view.scores().cover().demand().groups().get(group);
    return new Drawing(
        RosterList.COVER.label(),
        Drawing.A4_LONG,
        Drawing.A4_SHORT,
        1,
        (surface, page) -> {
          begin(
              surface,
              RosterList.COVER.label()
                  + " · "
                  + view.title()
                  + (where.isEmpty() ? "" : " · " + where),
              view.version().label());
          new HeatPainter(view, group, WIDTH, HEIGHT).paint(surface, Theme.LIGHT);
        });
  }

  private static void begin(Surface surface, String title, String aside) {
    surface.fill(0, 0, Drawing.A4_LONG, Drawing.A4_SHORT, Theme.LIGHT.background());
    surface.text(title, MARGIN + 10, MARGIN + 22, Lettering.HEADLINE, Theme.LIGHT.text());
    surface.rightAligned(
        aside, MARGIN + WIDTH, MARGIN + 22, Lettering.PLAIN, Theme.LIGHT.mutedText());
    surface.moveOrigin(MARGIN, MARGIN + TITLE);
  }
}
