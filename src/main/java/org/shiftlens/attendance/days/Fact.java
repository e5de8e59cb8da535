package org.shiftlens.attendance.days;

/** What is kept of a day beside its figures. Each is 0 where there is nothing to say. */
enum Fact {
  DAY,
  /** One more than the group. */
  GROUP,
  FINDINGS,
  EXCUSED,
  /** One more than the milliseconds after midnight. */
  FIRST_IN,
  LAST_OUT,
  /** What was measured for the finding of that name, which some people have every day. */
  GAP;

  static final int FIELDS = Figure.ALL.size() + values().length;

  /** Facts are numbered on from the figures. */
  int field() {
    return Figure.ALL.size() + ordinal();
  }
}
