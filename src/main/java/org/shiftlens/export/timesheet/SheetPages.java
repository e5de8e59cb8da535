package org.shiftlens.export.timesheet;

import static org.shiftlens.export.timesheet.Strip.ACCENT;
import static org.shiftlens.export.timesheet.Strip.LEFT;
import static org.shiftlens.export.timesheet.Strip.MUTED;
import static org.shiftlens.export.timesheet.Strip.RIGHT;
import static org.shiftlens.export.timesheet.Strip.TEXT;
import static org.shiftlens.export.timesheet.Strip.WIDTH;
import static org.shiftlens.export.timesheet.Strip.gap;
import static org.shiftlens.export.timesheet.Strip.heightOf;
import static org.shiftlens.export.timesheet.Strip.paragraph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Ruler;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;

/**
 * One timesheet on A4: on one page if closer lines make that possible, and else on as many as it
 * takes.
 */
final class SheetPages {
  private static final Texts TEXTS = Texts.of(SheetPages.class);
  private static final double TOP = 48;
  private static final double BOTTOM = Drawing.A4_LONG - 66;

  /** Above and below a day's lines. */
  private static final List<Double> PADDINGS = List.of(4.0, 2.5, 1.0);

  private final MonthSheet sheet;
  private final HoursFormat hours;
  private final Ruler ruler;
  private final List<List<Strip>> pages = new ArrayList<>();
  private double free;

  SheetPages(MonthSheet sheet, HoursFormat hours, Ruler ruler) {
    this.sheet = sheet;
    this.hours = hours;
    this.ruler = ruler;
    Figures figures = new Figures(sheet, hours);
    DayTable table = new DayTable(sheet, figures, ruler);
    List<Strip> head = List.of(table.head());
    List<Strip> foot = foot(figures);
    turnPage();
    add(heading(), List.of());
    add(head, List.of());
    List<List<Strip>> days = days(table, PADDINGS.get(0));
    double spare =
        free
            - heightOf(table.sums())
            - heightOf(foot)
            - days.stream().mapToDouble(Strip::heightOf).sum();
    double padding =
        PADDINGS.stream()
            .filter(each -> spare + 2 * (PADDINGS.get(0) - each) * sheet.days().size() >= 0)
            .findFirst()
            .orElse(PADDINGS.get(0));
    (padding == PADDINGS.get(0) ? days : days(table, padding)).forEach(day -> add(day, head));
    add(table.sums(), head);
    add(foot, List.of());
  }

  int count() {
    return pages.size();
  }

  void paint(Surface surface, int page) {
    double top = TOP;
    for (Strip strip : pages.get(page)) {
      strip.painter().accept(surface, top);
      top += strip.height();
    }
    String month = DisplayText.month(sheet.account().month());
    surface.text(
        surface.fit(sheet.name(), Lettering.SMALL, WIDTH / 2) + " · " + month,
        LEFT,
        BOTTOM + 24,
        Lettering.SMALL,
        MUTED);
    surface.rightAligned(
        TEXTS.get("page", page + 1, count()), RIGHT, BOTTOM + 24, Lettering.SMALL, MUTED);
  }

  private List<List<Strip>> days(DayTable table, double padding) {
    return IntStream.range(0, sheet.days().size())
        .mapToObj(index -> table.day(index, padding))
        .toList();
  }

  /**
   * Keeps strips together if they fit on half a page. Each further page opens with the table's
   * head.
   */
  private void add(List<Strip> strips, List<Strip> head) {
    double together = heightOf(strips) <= (BOTTOM - TOP) / 2 ? heightOf(strips) : 0;
    for (Strip strip : strips) {
      if (Math.max(together, strip.height()) > free + 0.01) {
        turnPage();
        add(head, List.of());
      }
      pages.get(pages.size() - 1).add(strip);
      free -= strip.height();
      together = 0;
    }
  }

  private void turnPage() {
    pages.add(new ArrayList<>());
    free = BOTTOM - TOP;
  }

  private List<Strip> heading() {
    List<Strip> strips = new ArrayList<>();
    strips.add(
        new Strip(
            36,
            (surface, top) -> {
              surface.text(TEXTS.get("title"), LEFT, top + 16, Lettering.TITLE, ACCENT);
              String month = DisplayText.month(sheet.account().month());
              surface.rightAligned(month, RIGHT, top + 16, Lettering.TITLE, TEXT);
              surface.fill(LEFT, top + 25, WIDTH, 2, ACCENT);
            }));
    strips.addAll(paragraph(sheet.name(), Lettering.HEADLINE, TEXT, ruler));
    strips.addAll(
        paragraph(
            (sheet.department().isEmpty() ? "" : sheet.department() + " · ")
                + DisplayText.range(sheet.range()),
            Lettering.PLAIN,
            MUTED,
            ruler));
    strips.add(gap(8));
    return strips;
  }

  private List<Strip> foot(Figures figures) {
    List<Strip> strips =
        new ArrayList<>(
            paragraph(figures.formula() + " " + legend(), Lettering.SMALL, MUTED, ruler));
    long incomplete = sheet.days().stream().filter(MonthSheet.Day::incomplete).count();
    if (incomplete > 0) {
      strips.add(gap(4));
      strips.addAll(
          paragraph(
              TEXTS.get("incomplete", incomplete), Lettering.STRONG, Theme.LIGHT.warning(), ruler));
    }
    strips.addAll(List.of(gap(10), new AccountBoxes(sheet, hours).strip(), gap(6)));
    if (!sheet.pay().isEmpty()) {
      strips.addAll(List.of(new PayBox(sheet.pay(), hours).strip(), gap(6)));
    }
    for (Booking booking : sheet.account().bookings()) {
      String booked =
          TEXTS.get(
              "booking",
              DisplayText.date(booking.date()),
              hours.signed(booking.hours().toMillis()));
      strips.addAll(
          paragraph(
              booking.note().isBlank() ? booked : booked + " · " + booking.note(),
              Lettering.SMALL,
              MUTED,
              ruler));
    }
    strips.add(
        new Strip(
            60,
            (surface, top) -> {
              signature(surface, LEFT, top + 44, TEXTS.get("sign.employee"));
              signature(
                  surface, RIGHT - AccountBoxes.BOX_WIDTH, top + 44, TEXTS.get("sign.employer"));
            }));
    return strips;
  }

  /** Explains the signs that occur. */
  private String legend() {
    String times =
        sheet.days().stream().flatMap(day -> day.times().stream()).collect(Collectors.joining());
    return Stream.of(
            sheet.days().stream().anyMatch(day -> day.times().size() > 1)
                ? TEXTS.get("legend.pairs")
                : "",
            sheet.days().stream().anyMatch(day -> !day.corrections().isEmpty())
                ? TEXTS.get("legend.corrected")
                : "",
            times.contains("?") ? TEXTS.get("legend.loose") : "",
            times.contains("(") ? TEXTS.get("legend.otherDay") : "")
        .filter(sentence -> !sentence.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private static void signature(Surface surface, double x, double y, String caption) {
    surface.fill(x, y, AccountBoxes.BOX_WIDTH, 0.7, TEXT);
    surface.text(caption, x, y + 13, Lettering.SMALL, MUTED);
  }
}
