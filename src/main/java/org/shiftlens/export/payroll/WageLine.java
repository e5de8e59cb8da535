package org.shiftlens.export.payroll;

import java.math.BigDecimal;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.pay.rules.PayType;

/**
 * One person's month under one wage type.
 *
 * @param column the pay type, where the format has a column for it and needs no code
 * @param hundredths of an hour, rounded once
 */
record WageLine(
    int holder,
    String number,
    String name,
    YearMonth month,
    String code,
    PayType.@Nullable Known column,
    long hundredths) {
  /** Such as 164.50. */
  String hours() {
    return BigDecimal.valueOf(hundredths, 2).toPlainString();
  }
}
