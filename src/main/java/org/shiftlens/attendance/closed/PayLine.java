package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.settings.Choice;

/**
 * One person's hours of one pay type in a month.
 *
 * @param offAccount how many of them the time account gives up, since they are paid
 */
public record PayLine(PayType type, Kind kind, Duration hours, Duration offAccount) {
  private static final Comparator<PayLine> ORDER =
      Comparator.comparing(PayLine::kind).thenComparing(PayLine::type, PayType.ORDER);

  /** The first three add up to the counted work. */
  public enum Kind implements Choice {
    WORK,
    PAID_OVERTIME,
    SAVED_OVERTIME,
    PREMIUM,
    TIME_OFF,
    PAYOUT;

    public boolean isOvertime() {
      return this == PAID_OVERTIME || this == SAVED_OVERTIME;
    }
  }

  public PayLine negated() {
    return new PayLine(type, kind, hours.negated(), offAccount.negated());
  }

  /** A line for each type and kind that comes to anything, in order. */
  public static List<PayLine> sum(Stream<PayLine> lines) {
    List<PayLine> sums = new ArrayList<>();
    for (PayLine line : lines.sorted(ORDER).toList()) {
      int last = sums.size() - 1;
      if (last >= 0 && sums.get(last).kind == line.kind && sums.get(last).type.equals(line.type)) {
        sums.set(
            last,
            new PayLine(
                line.type,
                line.kind,
                sums.get(last).hours.plus(line.hours),
                sums.get(last).offAccount.plus(line.offAccount)));
      } else {
        sums.add(line);
      }
    }
    return sums.stream().filter(line -> !line.hours.isZero()).toList();
  }
}
