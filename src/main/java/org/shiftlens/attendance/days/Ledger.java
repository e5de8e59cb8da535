package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.shiftlens.attendance.options.Finding;
import org.shiftlens.time.DateRange;

/** One person's days while they are counted. What falls outside its days is ignored. */
final class Ledger {
  private final int firstDay;
  private final int count;
  private final long[][] fields;
  private final List<Detail> details = new ArrayList<>();

  Ledger(DateRange days) {
    this.firstDay = days.firstDay();
    this.count = days.dayCount();
    this.fields = new long[Fact.FIELDS][count];
  }

  void clear() {
    for (long[] field : fields) {
      Arrays.fill(field, 0);
    }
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
    if (holds(day)) {
      fields[figure.ordinal()][day - firstDay] += millis;
    }
  }

  void set(Fact fact, int day, long value) {
    if (holds(day)) {
      fields[fact.field()][day - firstDay] = value;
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

  void addLeave(int day, int type, long millis) {
    add(Figure.LEAVE, day, millis);
    details.add(new Detail.OfLeave(day, type, millis));
  }

  /** Takes leave off a day, from the types that were added to it last. */
  void lowerLeave(int day, long millis) {
    add(Figure.LEAVE, day, -millis);
    for (int i = details.size() - 1; millis > 0; i--) {
      if (details.get(i) instanceof Detail.OfLeave leave && leave.day() == day) {
        long taken = Math.min(millis, leave.millis());
        details.set(i, new Detail.OfLeave(day, leave.type(), leave.millis() - taken));
        millis -= taken;
      }
    }
  }

  /** Copies out these days. */
  PersonDays keep(IntList days, DateRange period) {
    int[] indexes = days.toIntArray();
    Arrays.setAll(indexes, i -> indexes[i] - firstDay);
    int[][] low = new int[fields.length][];
    int[][] high = new int[fields.length][];
    for (int field = 0; field < fields.length; field++) {
      long[] values = fields[field];
      boolean any = false;
      boolean wide = false;
      for (int index : indexes) {
        any |= values[index] != 0;
        wide |= values[index] != (int) values[index];
      }
      low[field] = any ? new int[indexes.length] : PersonDays.ZEROS;
      high[field] = wide ? new int[indexes.length] : PersonDays.ZEROS;
      for (int i = 0; i < low[field].length; i++) {
        low[field][i] = (int) values[indexes[i]];
      }
      for (int i = 0; i < high[field].length; i++) {
        high[field][i] = (int) ((values[indexes[i]] - low[field][i]) >> Integer.SIZE);
      }
    }
    List<Detail> kept =
        details.stream()
            .filter(detail -> detail.day() >= period.firstDay() && detail.day() <= period.lastDay())
            .sorted(Comparator.comparingInt(Detail::day))
            .toList();
    return new PersonDays(indexes.length, low, high, kept);
  }
}
