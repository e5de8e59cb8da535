package org.shiftlens.attendance.pay;

import static org.shiftlens.settings.Declaration.declare;

import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Values;

/**
 * The settings of {@link PaySettings}. Those that have no place in the form are made on the Pay
 * tab.
 */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum PayField implements Declared {
  OVERTIME(
      declare(PaySettings.class, PaySettings::overtime, Values.choice(Presets.Overtime.values()))
          .in(AttendanceField.Where.PAY)),
  PREMIUMS(
      declare(PaySettings.class, PaySettings::premiums, Values.choice(Presets.Premiums.values()))
          .in(AttendanceField.Where.PAY)),
  PERSONNEL_NUMBER(
      declare(PaySettings.class, PaySettings::personnelNumber, Values.automaticColumn(Slot.STAFF))
          .needs(Slot.STAFF)
          .in(Slot.STAFF)),
  WAGE_TYPE(
      declare(PaySettings.class, PaySettings::wageTypes, WageType.LIST).checked(WageType::faultIn)),
  PAYROLL_COMPANY(declare(PaySettings.class, PaySettings::company, Values.text("NUMBER"))),
  PAY_OUT(declare(PaySettings.class, PaySettings::payouts, Payout.LIST));

  private final Declaration<?> declaration;

  PayField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }
}
