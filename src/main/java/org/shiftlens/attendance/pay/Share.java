package org.shiftlens.attendance.pay;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.time.Spans;

/**
 * What one rule, or one figure of the days, gives a person.
 *
 * @param time where the hours of a rule lie
 * @param ofDay from the first day that is counted; so is {@code offAccount}, which is empty but for
 *     paid overtime
 */
record Share(
    PayType type,
    PayLine.Kind kind,
    @Nullable PayRule rule,
    Spans time,
    long[] ofDay,
    long[] offAccount) {
  static Share ofDays(PayType type, PayLine.Kind kind, long[] ofDay) {
    return new Share(type, kind, null, new Spans(0), ofDay, new long[0]);
  }

  PayLine line(long hours, long ofThoseOffAccount) {
    return new PayLine(type, kind, Duration.ofMillis(hours), Duration.ofMillis(ofThoseOffAccount));
  }

  long offAccountOn(int index) {
    return offAccount.length == 0 ? 0 : offAccount[index];
  }
}
