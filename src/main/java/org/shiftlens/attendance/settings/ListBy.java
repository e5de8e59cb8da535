package org.shiftlens.attendance.settings;

import org.shiftlens.settings.Choice;

/** What a row of the result stands for. */
public enum ListBy implements Choice {
  DAY,
  FINDING,
  WEEK,
  MONTH,
  PERSON,
  GROUP,
  DEPARTMENT,
  ACCOUNT,
  VACATION,
  SICKNESS,
  DIFFERENCE,
  PAY,
  COVER;

  /** Whether its rows tell of accounts, which reach beyond the counted days. */
  public boolean isOfAccounts() {
    return compareTo(ACCOUNT) >= 0 && compareTo(PAY) < 0;
  }
}
