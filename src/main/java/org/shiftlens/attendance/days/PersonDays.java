package org.shiftlens.attendance.days;

import java.util.List;

/**
 * One person's rows, field by field. A field that is 0 throughout takes no room, and the upper half
 * of its values only if a record lasts for weeks.
 *
 * @param details in order of their days
 */
record PersonDays(int size, int[][] low, int[][] high, List<Detail> details) {
  static final int[] ZEROS = new int[0];
  static final PersonDays NONE = new PersonDays(0, new int[0][], new int[0][], List.of());

  long get(int field, int index) {
    long value = low[field].length == 0 ? 0 : low[field][index];
    return high[field].length == 0 ? value : value + ((long) high[field][index] << Integer.SIZE);
  }

  boolean has(int field) {
    return size > 0 && low[field].length > 0;
  }
}
