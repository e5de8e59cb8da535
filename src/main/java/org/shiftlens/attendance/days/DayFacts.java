package org.shiftlens.attendance.days;

/** What {@link DayRows} tells of one row, for all of them. Each array is new, and the caller's. */
public final class DayFacts {

  private final PersonDays[] ofPerson;
  private final int[] firstRows;

  DayFacts(PersonDays[] ofPerson, int[] firstRows) {
    this.ofPerson = ofPerson;
    this.firstRows = firstRows;
  }

  public int[] days() {
    return all(Fact.DAY);
  }

  public int[] groups() {
    return lessOne(all(Fact.GROUP));
  }

  public int[] findings() {
    return all(Fact.FINDINGS);
  }

  public int[] excused() {
    return all(Fact.EXCUSED);
  }

  public int[] firstIns() {
    return lessOne(all(Fact.FIRST_IN));
  }

  public int[] lastOuts() {
    return lessOne(all(Fact.LAST_OUT));
  }

  /** Every fact fits the lower half of its field. */
  private int[] all(Fact fact) {
    int[] values = new int[firstRows[ofPerson.length]];
    for (int person = 0; person < ofPerson.length; person++) {
      PersonDays own = ofPerson[person];
      if (own.has(fact.field())) {
        System.arraycopy(own.low()[fact.field()], 0, values, firstRows[person], own.size());
      }
    }
    return values;
  }

  private static int[] lessOne(int[] values) {
    for (int row = 0; row < values.length; row++) {
      values[row]--;
    }
    return values;
  }
}
