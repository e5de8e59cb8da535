package org.shiftlens.scheduleedit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.shiftlens.guess.Guess;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Content;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/**
 * The groups that some columns of the records name, for a new schedule to be made for.
 *
 * @param middays for each group, the time of day around which its records lie, or {@link
 *     Millis#NONE}
 */
public record Staffing(List<ColumnRef> columns, List<Group> groups, List<Long> middays) {
  /** For one schedule that every record meets. */
  public static final Staffing NONE = new Staffing(List.of(), List.of(), List.of());

  private static final int MOST_GROUPS = 20_000;

  /**
   * The ways to group the records, the likeliest first: the identifiers in use, then columns that
   * do not name the person, those with few values before those with many.
   */
  public static List<Staffing> offersIn(
      Table records, RecordColumns mapped, Zone zone, Progress progress) {
    Set<List<ColumnRef>> choices = new LinkedHashSet<>();
    if (!mapped.identifiers().isEmpty() && records.hasAll(mapped.identifiers())) {
      choices.add(mapped.identifiers());
    }
    records.names().stream()
        .map(ColumnRef::new)
        .filter(ref -> canIdentify(records, ref))
        .forEach(ref -> choices.add(List.of(ref)));
    long[] middles =
        RecordTimes.spans(records, mapped, zone, progress.part(0, 0.5))
            .map(spans -> middles(spans, zone))
            .orElse(new long[0]);
    List<Staffing> offers = new ArrayList<>();
    for (List<ColumnRef> columns : choices) {
      progress.report(0.5 + 0.5 * offers.size() / choices.size());
      Identifiers identifiers = Identifiers.of(records, columns);
      if (identifiers.count() <= MOST_GROUPS) {
        offers.add(of(identifiers, middles));
      }
    }
    offers.sort(
        Comparator.comparing((Staffing offer) -> !offer.columns().equals(mapped.identifiers()))
            .thenComparing(offer -> offer.groups().size() < 2)
            .thenComparing(offer -> mapped.person().containsAll(offer.columns()))
            .thenComparingInt(offer -> offer.groups().size()));
    return offers;
  }

  /** The groups of a schedule, each around the middle of its first interval. */
  public static Staffing of(IntervalSheet sheet) {
    List<Group> groups = List.copyOf(sheet.groups());
    return new Staffing(
        sheet.tableColumns().identifiers(),
        groups,
        groups.stream()
            .map(
                group ->
                    sheet
                        .interval(sheet.rowsOf(group).get(0))
                        .map(Interval::middle)
                        .orElse(Millis.NONE))
            .toList());
  }

  private static boolean canIdentify(Table records, ColumnRef ref) {
    if (Content.of(records.column(ref)) == Content.MOMENT) {
      return false;
    }
    Table alone = new Table.Builder("").add(ref.name(), records.column(ref)).build();
    return !Guess.identifiers(alone, alone).left().isEmpty();
  }

  /** Times of day are averaged round the clock, so that 23:00 and 01:00 give midnight. */
  private static Staffing of(Identifiers identifiers, long[] middles) {
    double[] sines = new double[identifiers.count()];
    double[] cosines = new double[identifiers.count()];
    for (int row = 0; row < middles.length; row++) {
      if (middles[row] != Millis.NONE) {
        double angle = 2 * Math.PI * middles[row] / Millis.DAY;
        sines[identifiers.groups(0)[row]] += Math.sin(angle);
        cosines[identifiers.groups(0)[row]] += Math.cos(angle);
      }
    }
    List<Group> groups = new ArrayList<>();
    List<Long> middays = new ArrayList<>();
    for (int group : identifiers.groupsOn(0).toArray()) {
      groups.add(Group.of(identifiers.side(0), identifiers.firstRow(0, group)));
      double turn = Math.atan2(sines[group], cosines[group]) / (2 * Math.PI);
      middays.add(
          sines[group] == 0 && cosines[group] == 0
              ? Millis.NONE
              : Millis.timeOfDay(Math.round(turn * Millis.DAY)));
    }
    return new Staffing(identifiers.side(0).columns(), groups, middays);
  }

  /** The time of day in the middle of each record. */
  private static long[] middles(RowSpans spans, Zone zone) {
    long[] middles = new long[spans.count()];
    Arrays.setAll(
        middles,
        row ->
            spans.isGood(row)
                ? Millis.timeOfDay(zone.toWall((spans.from()[row] + spans.to()[row]) / 2))
                : Millis.NONE);
    return middles;
  }
}
