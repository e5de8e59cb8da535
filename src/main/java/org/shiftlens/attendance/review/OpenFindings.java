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
  private final Filter filter;
  private final int firstDay;
  private final Own[] ofPerson;

  /** The index of each person's first, and the size. */
  private final int[] firsts;

  private final int total;

  /**
   * One person's.
   *
   * @param keys of those that the filter leaves
   */
  private record Own(long[] keys, int total) {}

  public OpenFindings(Listings listings, Filter filter) {
    this(listings, filter, null);
  }

  /**
   * Takes over from an earlier queue the findings of all whom no correction has concerned since.
   */
  public OpenFindings(Listings listings, Filter filter, @Nullable OpenFindings earlier) {
    this.listings = listings;
    this.filter = filter;
    firstDay =
        listings
            .accounts()
            .settings()
            .firstOpen()
            .map(month -> DateRange.of(month).firstDay())
            .orElse(Integer.MIN_VALUE);
    ofPerson = new Own[days().people().count()];
    firsts = new int[ofPerson.length + 1];
    OpenFindings like =
        earlier != null && earlier.filter.equals(filter) && earlier.firstDay == firstDay
            ? earlier
            : null;
    String wanted = Names.fold(filter.search());
    int all = 0;
    for (int person = 0; person < ofPerson.length; person++) {
      ofPerson[person] =
          like != null && days().keeps(like.days(), person)
              ? like.ofPerson[person]
              : find(person, wanted);
      firsts[person + 1] = firsts[person] + ofPerson[person].keys().length;
      all += ofPerson[person].total();
    }
    total = all;
  }

  private Own find(int person, String wanted) {
    DayRows days = days();
    boolean named = wanted.isEmpty() || Names.fold(days.people().name(person)).contains(wanted);
    int wantedBits = !named ? 0 : filter.finding() == null ? -1 : filter.finding().bit();
    LongArrayList found = new LongArrayList();
    int all = 0;
    for (int row = days.firstRowFrom(person, firstDay); row < days.firstRow(person + 1); row++) {
      int open = days.open(row);
      all += Integer.bitCount(open);
      for (int bits = open & wantedBits; bits != 0; bits &= bits - 1) {
        found.add(OpenFinding.key(person, days.day(row), Integer.numberOfTrailingZeros(bits)));
      }
    }
    return new Own(found.toLongArray(), all);
  }

  public Listings listings() {
    return listings;
  }

  public DayRows days() {
    return listings.days();
  }

  public int size() {
    return firsts[ofPerson.length];
  }

  public OpenFinding get(int index) {
    return OpenFinding.ofKey(key(index));
  }

  /** How many are open, whatever the filter says. */
  public int total() {
    return total;
  }

  long key(int index) {
    int person = Bisection.first(0, ofPerson.length, each -> firsts[each + 1] > index);
    return ofPerson[person].keys()[index - firsts[person]];
  }

  boolean has(long key) {
    int person = OpenFinding.ofKey(key).person();
    return person < ofPerson.length && Arrays.binarySearch(ofPerson[person].keys(), key) >= 0;
  }

  /** The first with this key or a later one, or {@link #size()}. */
  int firstFrom(long key) {
    return Bisection.first(0, size(), index -> key(index) >= key);
  }
}
