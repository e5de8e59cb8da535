package org.shiftlens.text;

/**
 * Something that a header or a cell may say, in any language that has a file in {@code words}. A
 * term's key in those files is its name in lower case.
 */
public enum Term {
  START,
  END,
  DATE,
  DURATION,
  /** A unit that a duration's numbers cannot be read in. */
  SMALL_UNIT,
  /** A time other than the one that was worked. */
  OTHER_TIME,
  PERSON,
  NAME,
  NAME_PART,
  NUMBER,
  /** What is numbered and is no person: weeks, rows, terminals. */
  COUNTER,
  GROUP,
  REGION,
  HOLIDAY,
  /** What says neither who worked nor by which schedule. */
  REMARK,
  /** The header of a time that is neither a start nor an end. */
  MOMENT,
  /** The header of a row's type. */
  KIND,
  /** The header of what was worked on, under which some programs book leave too. */
  ACTIVITY,
  STATUS,
  DIRECTION,
  BREAK,
  PAID,
  /** What makes a header that mentions a break or a date mean something else. */
  ASIDE,
  TOTAL,
  VALIDITY,
  JOINING,
  LEAVING,
  EMPLOYMENT,
  /** What happened to a request, on a day that is no day of the leave. */
  REQUEST,
  RETURN,
  DAYS,
  /** The header of a shift's code or times. */
  SHIFT,
  /** The header of a cell with several times. */
  TIMES,
  LEGEND,
  /** "Early" or "night". */
  SHIFT_NAME,
  /** The label of what was worked, beside one of what was planned. */
  ACTUAL,
  /** The header of hours that are no overtime. */
  REGULAR,
  OVERTIME,
  MONTH,
  /** What a number may follow that is no day. */
  WARD,
  /** As in "week commencing". */
  STARTING,
  /** What stands beside a line to sign on. */
  SIGNATURE,
  /** Makes "In" or "Out" the minutes by which it was missed. */
  DEVIATION,
  /** Work, at another place. */
  ELSEWHERE,
  /** Somebody whom a row names beside its own person, as a deputy. */
  OTHER_PERSON,
  /** What a caption may call the person, as in "Driver name". */
  ROLE,
  /** Before what is taken off, as in "Less breaks". */
  LESS,
  ENDING,
  /** What is called like a name and is no person's. */
  SUBJECT,
  /** The header of a column that may only count its rows. */
  RUNNING_NUMBER,
  /** The label of a grid's row that is nobody's. */
  ASIDE_LINE,
  /** The label of a row below a list that carries a balance or a target. */
  BALANCE_LINE,
  /** The name of a sheet that repeats, explains or is a pattern for the others. */
  ASIDE_SHEET,
  /** The whole header of a row's own hours. */
  WORKED,
  /** The header of a shift's short name. */
  CODE,
  /** The unit after a number. */
  DAY,
  /** What stands in place of an amount where there is none. */
  NOTHING,
  CALENDAR,
  HOURS,
  MINUTES,
  DAILY,
  AMOUNT,
  UNIT,
  /** What somebody has or has left, and did not take. */
  STOCK,
  HALF,
  /** What says "half a day" even within a longer text. */
  HALF_DAY,
  MORNING,
  /** What tells a further pair of times from the first. */
  ORDINAL,
  WHOLE,
  ROTATION,
  ROSTER,
  /** The header of the part of a company to which somebody belongs. */
  DEPARTMENT,
  /** The hours that are due, whenever they are worked. */
  TARGET,
  /** The time in which everybody on flexitime must be there. */
  CORE,
  WEEKLY,
  LONGER_THAN_WEEK,
  /** Words that leave a header of weekly hours what it is. */
  PER_CONTRACT,
  WORKING_DAYS,
  /** What stands in place of working days that are not fixed. */
  ANY_DAY,
  /** The header of a share of full time. */
  PART_TIME,
  /** Words that change nothing beside another term. */
  FILLER,
  /** What may follow a status, to say who set it or when. */
  BY,
  /** The name of a file or sheet of time that was worked. */
  RECORD_LIST,
  LEAVE_LIST,
  STAFF_LIST,
  HOLIDAY_LIST,
  BOOKING_LIST,
  /** How many people are needed. */
  HEADS,
  /** The hours on a time account. */
  TIME_BALANCE,
  OPENING_BALANCE,
  /** The days of vacation that a year gives. */
  ENTITLEMENT,
  /** What comes from the period before. */
  CARRIED,
  REST_OF_VACATION,
  YEARLY,
  IN,
  OUT,
  APPROVED,
  PENDING,
  REJECTED,
  VACATION,
  SICKNESS,
  PAID_LEAVE,
  UNPAID_LEAVE,
  ACCOUNT,
  UNEXCUSED,
  ABSENT
}
