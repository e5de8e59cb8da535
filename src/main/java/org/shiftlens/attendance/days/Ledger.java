package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.time.DateRange;

/** One person's days while they are counted. What falls outside its days is ignored. */
final class Ledger {
  private final int firstDay;
  private final int count;
  private final long[][] fields;

  /** The fields that may hold other than 0. Most people leave most of them alone. */
  private final boolean[] written = new boolean[Fact.FIELDS];

  private final List<Detail> details = new ArrayList<>();

  Ledger(DateRange days) {
    this.firstDay = days.firstDay();
    this.count = days.dayCount();
    this.fields = new long[Fact.FIELDS][count];
  }

  void clear() {
    for (int field = 0; field < fields.length; field++) {
      if (written[field]) {
        Arrays.fill(fields[field], 0);
      }
    }
    Arrays.fill(written, false);
    details.clear();
  }

  boolean holds(int day) {
    return day >= firstDay && day < firstDay + count;
  }

  long get(Figure figure, int day) {
    return holds(day) ? fields[figure.ordinal()][day - firstDay] : 0;
  }

  long get(Fact fact, int day) {
    return holds(day) ? fields[fact.field()][day - firstDay] : 0;
  }

  void add(Figure figure, int day, long millis) {
    if (millis != 0 && holds(day)) {
      fields[figure.ordinal()][day - firstDay] += millis;
      written[figure.ordinal()] = true;
    }
  }

  /** Takes as much off a figure as it has, up to {@code most}, and gives that amount. */
  long take(Figure figure, int day, long most) {
    long taken = Math.min(most, get(figure, day));
    add(figure, day, -taken);
    return taken;
  }

  /** Turns up to so much work within the plan into work outside it, and gives that amount. */
  long moveOutside(int day, long most) {
    long moved = take(Figure.WITHIN, day, most);
    add(Figure.OUTSIDE, day, moved);
    return moved;
  }

  void set(Fact fact, int day, long value) {
    if (holds(day)) {
      fields[fact.field()][day - firstDay] = value;
      written[fact.field()] = true;
    }
  }

  boolean has(Finding finding, int day) {
    return finding.isIn((int) get(Fact.FINDINGS, day));
  }

  void find(Finding finding, int day) {
    set(Fact.FINDINGS, day, get(Fact.FINDINGS, day) | finding.bit());
  }

  void find(Finding finding, int day, long measured) {
    find(finding, day);
    details.add(new Detail.OfFinding(day, finding, measured));
  }

  void showLeave(int day, int type) {
    details.add(new Detail.OfLeave(day, type));
  }

  List<Detail> details() {
    return details;
  }

  /** Copies out these days. */
  PersonDays keep(IntList days, DateRange period) {
    int[] indexes = days.toIntArray();
    Arrays.setAll(indexes, i -> indexes[i] - firstDay);
    int[][] low = new int[fields.length][];
    int[][] high = new int[fields.length][];
    for (int field = 0; field < fields.length; field++) {
      low[field] = PersonDays.ZEROS;
      high[field] = PersonDays.ZEROS;
      if (written[field]) {
        keep(field, indexes, low, high);
      }
    }

    List<Detail> kept =
        details.stream()
            .filter(detail -> period.holds(detail.day()))
            .sorted(Comparator.comparingInt(Detail::day))
            .toList();
    return new PersonDays(indexes.length, low, high, kept);
  }

  private void keep(int field, int[] indexes, int[][] low, int[][] high) {
    long[] values = fields[field];
    int[] lower = new int[indexes.length];
    long any = 0;
    long upper = 0;
    for (int i = 0; i < indexes.length; i++) {
      long value = values[indexes[i]];
      lower[i] = (int) value;
      any |= value;
      upper |= value - (int) value;
    }
    if (any != 0) {
      low[field] = lower;
    }
    if (upper != 0) {
      high[field] = new int[indexes.length];
      Arrays.setAll(high[field], i -> (int) ((values[indexes[i]] - lower[i]) >> Integer.SIZE));
    }
  }
}
