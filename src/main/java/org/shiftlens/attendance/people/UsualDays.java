package org.shiftlens.attendance.people;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/**
 * Gives a day of leave in a roster the length of that person's usual day, or else of everybody's.
 */
public record UsualDays(RowSpans shifts, long[] breaks, RowGroups byPerson, Zone zone) {
  /** When a day's shifts start, and how long they are without breaks. */
  private record Day(long clock, long length) {}

  /**
   * Plans the rows that it can, and takes them out of the set. A day that has a shift keeps just
   * that.
   */
  void plan(BitSet onLeave) {
    List<Map<Integer, Day>> ofPerson =
        IntStream.range(0, byPerson.groupCount()).mapToObj(this::daysOf).toList();
    Optional<Day> ofAll = usual(ofPerson.stream().flatMap(days -> days.values().stream()));
    for (int person = 0; person < ofPerson.size() && ofAll.isPresent(); person++) {
      Map<Integer, Day> days = ofPerson.get(person);
      Day usual = usual(days.values().stream()).orElse(ofAll.get());
      long reach = Long.MIN_VALUE;
      for (int row : byPerson.rowsOf(person)) {
        int day = onLeave.get(row) ? zone.dayOf(shifts.from()[row]) : 0;
        if (onLeave.get(row) && days.putIfAbsent(day, usual) == null) {
          // It lies clear of the night before, and of the next day's shift.
          shifts.from()[row] =
              zone.toInstant(
                  day * Millis.DAY
                      + Math.max(0, Math.min(usual.clock(), Millis.DAY - usual.length())));
          shifts.from()[row] = Math.max(reach, shifts.from()[row]);
          shifts.to()[row] = shifts.from()[row] + usual.length();
          breaks[row] = 0;
        }
        onLeave.clear(row);
        reach = Math.max(reach, shifts.to()[row]);
      }
    }
  }

  private Map<Integer, Day> daysOf(int person) {
    Map<Integer, Day> days = new HashMap<>();
    for (int row : byPerson.rowsOf(person)) {
      long from = shifts.from()[row];
      if (shifts.to()[row] > from) {
        days.merge(
            zone.dayOf(from),
            new Day(
                Millis.timeOfDay(zone.toWall(from)),
                Math.max(0, shifts.to()[row] - from - breaks[row])),
            (first, next) -> new Day(first.clock(), first.length() + next.length()));
      }
    }
    return days;
  }

  /** The usual one among the lengths of some days. */
  public static OptionalLong lengthAmong(LongStream lengths) {
    return usual(lengths.mapToObj(length -> new Day(0, length))).stream()
        .mapToLong(Day::length)
        .findFirst();
  }

  /** Of the most frequent length; of equally frequent ones the middle one. */
  private static Optional<Day> usual(Stream<Day> days) {
    SortedMap<Long, List<Day>> ofLength =
        days.collect(Collectors.groupingBy(Day::length, TreeMap::new, Collectors.toList()));
    int most = ofLength.values().stream().mapToInt(List::size).max().orElse(0);
    List<List<Day>> frequent =
        ofLength.values().stream().filter(same -> same.size() == most).toList();
    return frequent.isEmpty()
        ? Optional.empty()
        : frequent.get(frequent.size() / 2).stream().min(Comparator.comparingLong(Day::clock));
  }
}
