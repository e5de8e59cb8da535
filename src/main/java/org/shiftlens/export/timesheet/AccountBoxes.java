package org.shiftlens.export.timesheet;

import static org.shiftlens.export.timesheet.Strip.ACCENT;
import static org.shiftlens.export.timesheet.Strip.INSET;
import static org.shiftlens.export.timesheet.Strip.LEFT;
import static org.shiftlens.export.timesheet.Strip.RIGHT;
import static org.shiftlens.export.timesheet.Strip.RULE;
import static org.shiftlens.export.timesheet.Strip.TEXT;
import static org.shiftlens.export.timesheet.Strip.WIDTH;

import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.shiftlens.attendance.accounts.Days;
import org.shiftlens.attendance.accounts.TimeAccount;
import org.shiftlens.attendance.accounts.VacationAccount;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;

/**
 * The time account and the vacation of a timesheet, side by side. Each is a sum that holds as
 * printed.
 */
record AccountBoxes(MonthSheet sheet, HoursFormat hours) {
  private static final Texts TEXTS = Texts.of(AccountBoxes.class);
  private static final double LINE = 15;
  private static final double BETWEEN = 24;
  static final double BOX_WIDTH = (WIDTH - BETWEEN) / 2;

  private record Item(String label, String value) {}

  /** A signed part of a sum; one that is not usual shows only if it is other than zero. */
  private record Term(String label, long value, boolean usual) {}

  Strip strip() {
    List<Item> time = time();
    List<Item> vacation = vacation();
    double height = 38 + LINE * Math.max(time.size(), vacation.size());
    return new Strip(
        height,
        (surface, top) -> {
          box(surface, LEFT, top, height, TEXTS.get("timeAccount"), time);
          box(
              surface,
              RIGHT - BOX_WIDTH,
              top,
              height,
              TEXTS.get("vacation", Integer.toString(sheet.account().month().getYear())),
              vacation);
        });
  }

  private List<Item> time() {
    TimeAccount account = sheet.account().time();
    long counted = sheet.total(Figure.BALANCE);
    return sum(
        List.of(
            new Term(AccountHeading.OPENING.label(), hours.round(account.opening()), true),
            new Term(AccountHeading.BALANCE.label(), hours.round(counted), true),
            new Term(TEXTS.get("asClosed"), hours.round(account.balance() - counted), false),
            new Term(AccountHeading.BOOKED.label(), hours.round(account.booked()), false),
            new Term(
                AccountHeading.OVER_CEILING.label(), hours.round(-account.overCeiling()), false)),
        AccountHeading.CLOSING,
        hours.round(account.closing()),
        hours::signed);
  }

  /** Counts hundredths of a day. Without an entitlement, nothing can be said to be left. */
  private List<Item> vacation() {
    VacationAccount account = sheet.account().vacation();
    if (account.left().isEmpty()) {
      return List.of(
          new Item(AccountHeading.TAKEN.label(), days(hundredths(account.taken()))),
          new Item(AccountHeading.AHEAD.label(), days(hundredths(account.ahead()))),
          new Item(AccountHeading.LEFT.label(), TEXTS.get("noEntitlement")));
    }
    return sum(
        List.of(
            new Term(
                AccountHeading.ENTITLEMENT.label(),
                hundredths(Objects.requireNonNullElse(account.entitlement(), 0.0)),
                true),
            new Term(AccountHeading.CARRIED.label(), hundredths(account.carried()), false),
            new Term(AccountHeading.TAKEN.label(), -hundredths(account.taken()), true),
            new Term(AccountHeading.AHEAD.label(), -hundredths(account.ahead()), false)),
        AccountHeading.LEFT,
        hundredths(account.left().getAsDouble()),
        AccountBoxes::days);
  }

  private static List<Item> sum(
      List<Term> terms, AccountHeading heading, long result, LongFunction<String> text) {
    long rounding = result - terms.stream().mapToLong(Term::value).sum();
    return Stream.concat(
            terms.stream(),
            Stream.of(
                new Term(Figures.rounding(), rounding, false),
                new Term(heading.label(), result, true)))
        .filter(term -> term.usual() || term.value() != 0)
        .map(term -> new Item(term.label(), text.apply(term.value())))
        .toList();
  }

  private static long hundredths(double days) {
    return Math.round(Days.shown(days) * 100);
  }

  private static String days(long hundredths) {
    return Days.text(hundredths / 100.0);
  }

  /** The last item is the result, and stands at the foot. */
  private static void box(
      Surface surface, double x, double top, double height, String title, List<Item> items) {
    double left = x + 2 * INSET;
    double right = x + BOX_WIDTH - 2 * INSET;
    surface.outline(x, top, BOX_WIDTH, height, 0.8, RULE);
    surface.text(title, left, top + 18, Lettering.STRONG, ACCENT);
    surface.fill(left, top + height - 24, right - left, 0.5, RULE);
    for (int index = 0; index < items.size(); index++) {
      boolean result = index == items.size() - 1;
      double baseline = result ? top + height - 9 : top + 36 + LINE * index;
      Lettering lettering = result ? Lettering.STRONG : Lettering.BODY;
      surface.text(items.get(index).label(), left, baseline, lettering, TEXT);
      surface.rightAligned(items.get(index).value(), right, baseline, lettering, TEXT);
    }
  }
}
