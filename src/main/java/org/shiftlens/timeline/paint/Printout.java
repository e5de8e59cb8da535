package org.shiftlens.timeline.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.layout.TimeScale;

/**
 * The days in view on pages, each with title, axis, coverage and legend. Any thread can write it.
 *
 * @param search what the lanes were searched for, which each page states
 */
public record Printout(Frame view, String search, LongFunction<String> hours) {
  static final int MOST_PAGES = 500;
  private static final Texts TEXTS = Texts.of(Printout.class);

  private static final int WIDTH = Drawing.A4_LONG;
  private static final int HEIGHT = Drawing.A4_SHORT;
  private static final int MARGIN = 44;
  private static final int TITLE = 30;
  private static final int FOOT = 26;
  private static final int TALLEST_PICTURE = 2400;

  /** All lanes that the search leaves, in the light theme. No lane is split between pages. */
  public Drawing pages() {
    List<Frame> pages = new ArrayList<>();
    for (int place = 0;
        place < view.order().size();
        place = pages.get(pages.size() - 1).endPlace()) {
      pages.add(pageFrom(place, HEIGHT));
    }
    if (pages.size() > MOST_PAGES) {
      throw new Refusal(TEXTS.get("save.tooManyPages", pages.size(), MOST_PAGES));
    }
    return new Drawing(
        title(),
        WIDTH,
        HEIGHT,
        pages.size(),
        (page, index) -> paint(page, pages.get(index), index, pages.size(), Theme.LIGHT));
  }

  /** All lanes if one picture can hold them, else as many as it can from the first in view. */
  public Drawing picture(Theme theme) {
    Frame fromTop = pageFrom(0, TALLEST_PICTURE);
    Frame frame =
        fromTop.endPlace() == view.order().size()
            ? fromTop
            : pageFrom(view.firstPlace(), TALLEST_PICTURE);
    int height = 2 * MARGIN + TITLE + frame.height() + FOOT;
    return new Drawing(title(), WIDTH, height, 1, (page, index) -> paint(page, frame, 0, 1, theme));
  }

  private Frame pageFrom(int place, int pageHeight) {
    LaneOrder order = view.order();
    int room =
        pageHeight - 2 * MARGIN - TITLE - FOOT - Frame.AXIS - Frame.stripHeight(view.chart());
    int end = Math.max(place + 1, order.placeAt(order.top(place) + room));
    TimeScale scale = view.scale().withWidth(WIDTH - 2 * MARGIN - Frame.LABELS);
    return new Frame(
        view.chart(),
        order,
        scale,
        order.top(place),
        order.top(end) - order.top(place),
        view.coverage(),
        null);
  }

  private String title() {
    return TEXTS.get("print.title", view.daysInWords());
  }

  private void paint(Surface surface, Frame frame, int index, int pages, Theme theme) {
    surface.fill(0, 0, WIDTH, TALLEST_PICTURE, theme.background());
    surface.moveOrigin(MARGIN, MARGIN + TITLE);
    new FramePainter(surface, frame, theme, hours).paint();
    surface.outline(0, 0, frame.width(), frame.height(), 1, theme.border());
    surface.text(title(), 0, -14, Lettering.TITLE, theme.text());
    String lanes =
        TEXTS.get("print.lanes", frame.firstPlace() + 1, frame.endPlace(), frame.order().size());
    lanes =
        surface.fit(
            search.isEmpty() ? lanes : TEXTS.get("print.search", lanes, search),
            Lettering.PLAIN,
            frame.width() / 2);
    surface.rightAligned(lanes, frame.width(), -14, Lettering.PLAIN, theme.mutedText());
    String heading =
        surface.fit(frame.chart().timeline().laneTitle(), Lettering.STRONG, Frame.LABELS * 0.6);
    surface.text(heading, FramePainter.PAD, Frame.AXIS - 8, Lettering.STRONG, theme.text());
    Shade gap = frame.chart().gapShade();
    if (gap != null) {
      surface.rightAligned(
          gap.label(),
          Frame.LABELS - FramePainter.PAD,
          Frame.AXIS - 8,
          Lettering.STRONG,
          theme.text());
    }
    double legendEnd = new Legend(frame.chart()).paint(surface, 0, frame.height() + 12, theme);
    String foot = TEXTS.get("print.page", index + 1, pages, frame.chart().zone().id().getId());
    boolean beside = legendEnd + surface.widthOf(foot, Lettering.PLAIN) <= frame.width();
    surface.rightAligned(
        foot,
        frame.width(),
        frame.height() + (beside ? 22 : 40),
        Lettering.PLAIN,
        theme.mutedText());
  }
}
