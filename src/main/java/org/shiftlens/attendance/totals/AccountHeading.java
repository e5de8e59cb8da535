package org.shiftlens.attendance.totals;

import org.shiftlens.settings.Choice;

/** The ids of the account lists' columns. */
public enum AccountHeading implements Choice {
  MONTH,
  OPENING,
  BALANCE,
  BOOKED,
  OVER_CEILING,
  CLOSING,
  YEAR,
  ENTITLEMENT,
  CARRIED,
  TAKEN,
  AHEAD,
  LEFT,
  DAYS,
  SPELLS,
  BRADFORD,
  CLOSED_ON,
  CLOSED_BY,
  FIGURE,
  HOURS_CLOSED,
  HOURS_NOW,
  HOURS_DIFFERENCE,
  DAYS_CLOSED,
  DAYS_NOW,
  DAYS_DIFFERENCE,
  PAY_TYPE,
  HOURS,
  KIND,
  OFF_ACCOUNT
}
