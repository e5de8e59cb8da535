package org.shiftlens.attendance.review;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.table.Names;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;

/**
 * The open findings of a result that a filter leaves, in order of person and day. Those up to the
 * last closed month are done with.
 */
public final class OpenFindings {
  /**
   * What the clerk has narrowed the queue to.
   *
   * @param finding null for all
   * @param search a part of the person's name
   */
  public record Filter(@Nullable Finding finding, String search) {
    public static final Filter NONE = new Filter(null, "");
  }

  private final Listings listings;
  private final long[] keys;

  private int total;

  public OpenFindings(Listings listings, Filter filter) {
    this.listings = listings;
    DayRows days = listings.days();
    String wanted = Names.fold(filter.search());
    int firstDay =
        listings
            .accounts()
            .settings()
            .firstOpen()
            .map(month -> DateRange.of(month).firstDay())
            .orElse(Integer.MIN_VALUE);
    LongArrayList found = new LongArrayList();
    for (int person = 0; person < days.people().count(); person++) {
      boolean named = wanted.isEmpty() || Names.fold(days.people().name(person)).contains(wanted);
      for (int row = days.firstRowFrom(person, firstDay); row < days.firstRow(person + 1); row++) {
        for (int bits = days.findings(row) & ~days.excused(row); bits != 0; bits &= bits - 1) {
          int finding = Integer.numberOfTrailingZeros(bits);
          total++;

          if (named && (filter.finding() == null || filter.finding().ordinal() == finding)) {
            found.add(OpenFinding.key(person, days.day(row), finding));
          }
        }
      }
    }
    keys = found.toLongArray();
  }

  public Listings listings() {
    return listings;
  }

  public DayRows days() {
    return listings.days();
  }

  public int size() {
    return keys.length;
  }

  public OpenFinding get(int index) {
    return OpenFinding.ofKey(keys[index]);
  }

  /** How many are open, whatever the filter says. */
  public int total() {
    return total;
  }

  long key(int index) {
    return keys[index];
  }

  boolean has(long key) {
    return Arrays.binarySearch(keys, key) >= 0;
  }

  /** The first with this key or a later one, or {@link #size()}. */
  int firstFrom(long key) {
    return Bisection.first(0, keys.length, index -> keys[index] >= key);
  }
}
