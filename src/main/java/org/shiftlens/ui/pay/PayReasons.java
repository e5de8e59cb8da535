package org.shiftlens.ui.pay;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.Reason;
import org.shiftlens.attendance.report.PersonLanes;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.PayRow;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;

/**
 * Why a figure of pay is what it is.
 *
 * @param timeline the person's month with the figure's hours marked; null if the run has no such
 *     days
 */
record PayReasons(
    PayRow row, String person, List<Reason> reasons, Zone zone, @Nullable Timeline timeline) {
  private static final Texts TEXTS = Texts.of(PayReasons.class);

  static PayReasons of(Listings listings, PayRow row) {
    Accounts accounts = listings.accounts();
    DayRows days = listings.days();
    List<Reason> reasons = accounts.pay().reasons(row.holder(), row.month(), row.line().type());
    Spans time = reasons.stream().map(Reason::time).reduce(new Spans(), Spans::union);
    Timeline timeline =
        DateRange.of(row.month())
            .within(days.period())
            .filter(any -> accounts.holders().isPresent(row.holder()))
            .map(range -> PersonLanes.marking(days, row.holder(), range, time))
            .orElse(null);
    return new PayReasons(
        row, accounts.holders().name(row.holder()), reasons, days.workforce().zone(), timeline);
  }

  /** Such as "2:30: past 40 hours in the week, on Fri 8 May at 14:30". */
  String sentence(Reason reason, HoursFormat hours) {
    if (reason.date() == null) {
      return TEXTS.get("reason", hours.text(reason.millis()), reason.why());
    }
    DateTimeFormatter day = DateTimeFormatter.ofPattern(TEXTS.get("reason.day"), Language.locale());
    if (reason.time().isEmpty()) {
      return TEXTS.get(
          "reason.on", hours.text(reason.millis()), reason.why(), day.format(reason.date()));
    }
    long wall = zone.toWall(reason.time().from(0));
    return TEXTS.get(
        "reason.at",
        hours.text(reason.millis()),
        reason.why(),
        day.format(Millis.dateTimeOf(wall)),
        DisplayText.time(Millis.timeOfDay(wall)));
  }

  /** What becomes of overtime and payouts; empty for other hours. */
  String fate(HoursFormat hours) {
    PayLine line = row.line();
    return switch (line.kind()) {
      case PAID_OVERTIME ->
          line.offAccount().isZero()
              ? TEXTS.get("fate.neverSaved")
              : TEXTS.get("fate.paid", hours.text(line.offAccount().toMillis()));
      case SAVED_OVERTIME -> TEXTS.get("fate.saved");
      case PAYOUT -> TEXTS.get("fate.payout");
      case PREMIUM -> TEXTS.get("fate.premium");
      case WORK, TIME_OFF -> "";
    };
  }

  /** Where a reason lies on the timeline. */
  Optional<TimelineLink.Spot> spotOf(Reason reason) {
    Spans time = reason.time();
    return time.isEmpty()
        ? Optional.ofNullable(reason.date())
            .map(date -> (int) date.toEpochDay())
            .map(day -> new TimelineLink.Spot(0, zone.startOf(day), zone.startOf(day + 1)))
        : Optional.of(new TimelineLink.Spot(0, time.from(0), time.to(time.size() - 1)));
  }
}
