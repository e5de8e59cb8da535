package org.shiftlens.guess;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.StackedRows;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Quantity;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/**
 * Compares a table's own column of hours with its times, on some of its rows. They show which
 * columns are breaks, and whether something bears on hours that we do not see.
 */
public final class StatedHours {
  private static final int ROWS = 400;

  /** Programs round to the quarter hour. */
  private static final long TOLERANCE = 8 * Millis.MINUTE;

  /** A larger number in a column of breaks counts minutes. */
  private static final long MOST_HOURS_OF_BREAK = 4 * Millis.HOUR;

  /** The first row whose hours are not those of its times, where most rows' are not. */
  public record Difference(ColumnRef column, Place place, long stated, long ofTimes) {}

  private final Table sample;
  private final List<ColumnRef> stated;
  private final long[] spans;
  private final long[] timedBreaks;

  private StatedHours(Table table, RecordColumns columns, List<ColumnRef> stated) {
    this.sample =
        StackedRows.repeat(table, IntStream.range(0, Math.min(ROWS, table.rowCount())).toArray());
    this.stated = stated;
    SpanColumns span = columns.usedSpan();
    this.spans =
        lengthsOf(
            Stream.concat(
                    Stream.of(
                        Objects.requireNonNull(span.from()), Objects.requireNonNull(span.to())),
                    columns.details().furtherPairs().stream())
                .toList());
    this.timedBreaks = lengthsOf(columns.details().breakTimes());
  }

  /**
   * Empty unless the table has a start, an end and such a column. Takes columns as a run uses them.
   */
  public static Optional<StatedHours> of(Table table, RecordColumns columns) {
    SpanColumns span = columns.usedSpan();
    List<ColumnRef> stated =
        IntStream.range(0, table.columnCount())
            .filter(
                index -> {
                  Phrase header = table.header(index);
                  return header.says(Term.WORKED, Term.TOTAL)
                      && header.saysOnly(
                          Term.WORKED,
                          Term.TOTAL,
                          Term.HOURS,
                          Term.PAID,
                          Term.FILLER,
                          Term.RECORD_LIST,
                          Term.EMPLOYMENT,
                          Term.ASIDE,
                          Term.IN);
                })
            .mapToObj(index -> new ColumnRef(table.name(index)))
            .toList();
    return stated.isEmpty()
            || columns.punches() != null
            || span.from() == null
            || span.to() == null
            || !table.hasAll(Automatic.namedIn(columns))
        ? Optional.empty()
        : Optional.of(new StatedHours(table, columns, stated));
  }

  /**
   * The breaks that its headers suggest, unless the hours show that just one column is the break.
   * That may also be one whose header we do not know.
   */
  public List<ColumnRef> breaks(List<ColumnRef> suggested, List<ColumnRef> taken) {
    if (agrees(suggested)) {
      return suggested;
    }
    Stream<ColumnRef> unknown =
        suggested.isEmpty() && !agrees(List.of())
            ? Profile.headed(
                    sample,
                    taken,
                    header ->
                        !header.says(
                            Term.OVERTIME,
                            Term.OTHER_TIME,
                            Term.DURATION,
                            Term.NUMBER,
                            Term.PERSON,
                            Term.COUNTER,
                            Term.SHIFT_NAME,
                            Term.REMARK))
                .stream()
                .map(Profile::ref)
            : Stream.empty();
    return Stream.concat(suggested.stream(), unknown)
        .filter(column -> LongStream.of(hoursIn(column)).anyMatch(length -> length > 0))
        .map(List::of)
        .filter(this::agrees)
        .findFirst()
        .orElse(suggested);
  }

  /** Empty if some column agrees with the times, before or after these breaks. */
  public Optional<Difference> difference(List<ColumnRef> breaks) {
    if (agrees(breaks) || agrees(List.of())) {
      return Optional.empty();
    }
    long[] net = net(breaks);
    for (ColumnRef column : stated) {
      long[] own = hoursIn(column);
      int[] compared = compared(own);
      int[] differing =
          IntStream.of(compared).filter(row -> !matches(own[row], net[row])).toArray();
      if (differing.length > 1 && 2 * differing.length > compared.length) {
        return Optional.of(
            new Difference(
                column, sample.origins().of(differing[0]), own[differing[0]], net[differing[0]]));
      }
    }
    return Optional.empty();
  }

  private boolean agrees(List<ColumnRef> breaks) {
    long[] net = net(breaks);
    return stated.stream()
        .map(this::hoursIn)
        .anyMatch(
            own -> {
              int[] compared = compared(own);
              return compared.length > 0
                  && 5 * IntStream.of(compared).filter(row -> matches(own[row], net[row])).count()
                      >= 4L * compared.length;
            });
  }

  private int[] compared(long[] hours) {
    return IntStream.range(0, spans.length)
        .filter(row -> spans[row] > 0 && hours[row] > 0 && hours[row] <= Millis.DAY)
        .toArray();
  }

  /** Times may be those of a 12-hour clock. */
  private static boolean matches(long stated, long net) {
    return Math.floorMod(net - stated + TOLERANCE, Millis.DAY / 2) <= 2 * TOLERANCE;
  }

  private long[] net(List<ColumnRef> breaks) {
    List<long[]> lengths = breaks.stream().map(this::hoursIn).toList();
    return IntStream.range(0, spans.length)
        .mapToLong(
            row ->
                spans[row]
                    - Math.max(
                        timedBreaks[row],
                        lengths.stream()
                            .mapToLong(
                                own -> own[row] > MOST_HOURS_OF_BREAK ? own[row] / 60 : own[row])
                            .sum()))
        .toArray();
  }

  private long[] hoursIn(ColumnRef column) {
    return IntStream.range(0, sample.rowCount())
        .mapToLong(
            row ->
                Quantity.of(sample.column(column).cell(row))
                    .map(
                        length ->
                            switch (length.unit()) {
                              case TIME -> (long) length.value();
                              case UNSTATED -> Math.round(length.value() * Millis.HOUR);
                              case DAYS -> 0L;
                            })
                    .orElse(0L))
        .toArray();
  }

  /** For each row, the time between the starts and ends that these columns hold in turn. */
  private long[] lengthsOf(List<ColumnRef> pairs) {
    long[] lengths = new long[sample.rowCount()];
    for (int at = 0; at + 1 < pairs.size(); at += 2) {
      long[] from = TimeRole.TIME_OF_DAY.read(sample.column(pairs.get(at))).stamps();
      long[] to = TimeRole.TIME_OF_DAY.read(sample.column(pairs.get(at + 1))).stamps();
      Arrays.setAll(
          lengths,
          row ->
              lengths[row]
                  + (Stamps.isCode(from[row]) || Stamps.isCode(to[row])
                      ? 0
                      : Math.floorMod(
                          StampParts.clock(to[row]) - StampParts.clock(from[row]), Millis.DAY)));
    }
    return lengths;
  }
}
