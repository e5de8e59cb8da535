package org.shiftlens.records;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Stamps;
import org.shiftlens.work.Progress;

/** The pairs of times in each row of the input: one record each, and the breaks between. */
final class RowPairs {
  private static final Texts TEXTS = Texts.of(RowPairs.class);

  /** A record longer than this has a mistyped year, and would outweigh all the others. */
  private static final int LONGEST_RECORD_DAYS = 366;

  private final Table table;
  private final Entries.Read request;
  private final IntPredicate wanted;
  private final RowSpans spans;
  private final int @Nullable [] sourceRows;

  RowPairs(Table table, Entries.Read request, IntPredicate wanted, Progress progress) {
    this.table = table;
    this.request = request;
    this.wanted = wanted;
    if (request.details().furtherPairs().isEmpty()) {
      spans = read(request.span(), wanted, progress);
      sourceRows = null;
      return;
    }
    List<SpanColumns> pairs = new ArrayList<>(List.of(request.span()));
    pairs.addAll(spansOf(request.details().furtherPairs()));
    List<IntPredicate> filled = new ArrayList<>(pairs.stream().map(this::filled).toList());
    // A row without any time is one bad record, as in a table of single pairs.
    List<IntPredicate> others = List.copyOf(filled.subList(1, filled.size()));
    filled.set(0, filled.get(0).or(row -> others.stream().noneMatch(other -> other.test(row))));
    IntList rows = new IntArrayList();
    IntList pairOfRow = new IntArrayList();
    for (int row = 0; row < table.rowCount(); row++) {
      for (int pair = 0; pair < pairs.size(); pair++) {
        if (filled.get(pair).test(row)) {
          rows.add(row);
          pairOfRow.add(pair);
        }
      }
    }
    sourceRows = rows.toIntArray();
    List<RowSpans> read =
        IntStream.range(0, pairs.size())
            .mapToObj(pair -> read(pairs.get(pair), filled.get(pair).and(wanted), progress))
            .toList();
    spans = stacked(pairs, read, sourceRows, pairOfRow.toIntArray());
  }

  /** Its arrays are the caller's to change. */
  RowSpans spans() {
    return spans;
  }

  int @Nullable [] sourceRows() {
    return sourceRows;
  }

  int sourceRow(int row) {
    return sourceRows == null ? row : sourceRows[row];
  }

  /**
   * Adds the breaks that rows give by their times. A row whose break cannot be read, or lies beside
   * its work, turns bad.
   *
   * @return the problems of those rows
   */
  List<Problem> addBreaks(SpanList breaks) {
    List<Problem> bad = new ArrayList<>();
    for (SpanColumns columns : spansOf(request.details().breakTimes())) {
      IntPredicate filled = filled(columns);
      RowSpans read = read(columns, filled.and(wanted), Progress.NONE);
      for (int first = 0, end; first < spans.count(); first = end) {
        int source = sourceRow(first);
        end = first + 1;
        while (end < spans.count() && sourceRow(end) == source) {
          end++;
        }
        if (filled.test(source)
            && spans.isGood(first)
            && spans.isGood(end - 1)
            && !addBreak(read, first, end - 1, breaks)) {
          int column = Objects.requireNonNull(columns.from()).indexIn(table);
          bad.add(
              Problem.badRecord(
                  table,
                  source,
                  column,
                  TEXTS.get(read.isGood(source) ? "breakBeside" : "breakUnreadable")));
          spans.to()[first] = Millis.NONE;
        }
      }
    }
    return bad;
  }

  private boolean addBreak(RowSpans read, int first, int last, SpanList breaks) {
    int source = sourceRow(first);
    if (!read.isGood(source)) {
      return false;
    }
    boolean nextDay = read.from()[source] < spans.from()[first];
    long from = nextDay ? dayLater(read.from()[source]) : read.from()[source];
    long to = nextDay ? dayLater(read.to()[source]) : read.to()[source];
    if (from < to && to <= spans.to()[last]) {
      breaks.add(from, to, first);
    }
    return from == to || to <= spans.to()[last];
  }

  private RowSpans stacked(
      List<SpanColumns> pairs, List<RowSpans> read, int[] rows, int[] pairOfRow) {
    long[] from = new long[rows.length];
    long[] to = new long[rows.length];
    for (int row = 0; row < rows.length; row++) {
      from[row] = read.get(pairOfRow[row]).from()[rows[row]];
      to[row] = read.get(pairOfRow[row]).to()[rows[row]];
      if (row > 0 && rows[row - 1] == rows[row] && followsAfterMidnight(from, to, row)) {
        from[row] = dayLater(from[row]);
        to[row] = to[row] == Millis.NONE ? Millis.NONE : dayLater(to[row]);
      }
    }
    List<Problem> bad = new ArrayList<>(table.badRecords());
    read.forEach(
        pair ->
            bad.addAll(
                pair.badRecords().subList(table.badRecords().size(), pair.badRecords().size())));
    Table stacked = StackedRows.repeat(read.get(0).table(), rows);
    for (Function<SpanColumns, @Nullable ColumnRef> side :
        List.<Function<SpanColumns, @Nullable ColumnRef>>of(SpanColumns::from, SpanColumns::to)) {
      List<StampColumn> times =
          IntStream.range(0, pairs.size())
              .mapToObj(
                  pair ->
                      (StampColumn)
                          read.get(pair)
                              .table()
                              .column(Objects.requireNonNull(side.apply(pairs.get(pair)))))
              .toList();
      int index = Objects.requireNonNull(side.apply(pairs.get(0))).indexIn(table);
      stacked = stacked.withColumn(index, StackedRows.pick(times, pairOfRow, rows));
    }
    return new RowSpans(stacked, from, to, bad);
  }

  /** Whether a pair lies nearer to the one before it on the next day than on the row's own. */
  private static boolean followsAfterMidnight(long[] from, long[] to, int row) {
    if (from[row] == Millis.NONE || from[row - 1] == Millis.NONE || from[row] >= from[row - 1]) {
      return false;
    }
    long gapIfLater = from[row] + Millis.DAY - Math.max(from[row - 1], to[row - 1]);
    return gapIfLater < from[row - 1] - Math.max(from[row], to[row]);
  }

  private long dayLater(long instant) {
    return request.zone().toInstant(request.zone().toWall(instant) + Millis.DAY);
  }

  private RowSpans read(SpanColumns columns, IntPredicate rows, Progress progress) {
    return new SpanReader(
            new RowSpans.Read(
                table, columns, request.zone(), LONGEST_RECORD_DAYS, request.blamed()),
            rows)
        .read(progress);
  }

  /** Bare times in these columns lie on the row's date. */
  private List<SpanColumns> spansOf(List<ColumnRef> columns) {
    ColumnRef date = request.span().date() != null ? request.span().date() : request.span().from();
    return IntStream.range(0, columns.size() / 2)
        .mapToObj(
            pair ->
                new SpanColumns(columns.get(2 * pair), columns.get(2 * pair + 1), date, null, null))
        .toList();
  }

  /** A dash, or 00:00 in both cells, is how forms write a pair that was not needed. */
  private IntPredicate filled(SpanColumns pair) {
    StampColumn from = TimeRole.TIME_OF_DAY.read(table.column(Objects.requireNonNull(pair.from())));
    StampColumn to = TimeRole.TIME_OF_DAY.read(table.column(Objects.requireNonNull(pair.to())));
    return row -> !isBlank(from, row) || !isBlank(to, row);
  }

  private static boolean isBlank(StampColumn times, int row) {
    long stamp = times.stamps()[row];
    return Stamps.isCode(stamp)
        ? times.cell(row).text().chars().noneMatch(Character::isLetterOrDigit)
        : stamp == Stamps.time(0);
  }
}
