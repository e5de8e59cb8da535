package org.shiftlens.join;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.UnmatchedIdentifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Stamps;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * A finished join.
 *
 * @param counts how many matches each target has
 */
record JoinOutcome(
    TemporalJoin settings,
    Condition condition,
    JoinTables tables,
    int[] counts,
    JoinRows rows,
    List<Problem> badRecords,
    List<SettingIssue> advice,
    Memo memo)
    implements Outcome {
  private static final Texts TEXTS = Texts.of(JoinOutcome.class);

  static JoinOutcome of(
      TemporalJoin settings,
      Condition condition,
      JoinTables tables,
      int[] counts,
      JoinRows rows,
      Memo memo) {
    // A table that is joined with itself lists each of its bad records once.
    List<Problem> badRecords =
        Stream.of(tables.targets().badRecords(), tables.joined().badRecords(), rows.badCells())
            .flatMap(List::stream)
            .distinct()
            .toList();
    return new JoinOutcome(
        settings, condition, tables, counts, rows, badRecords, adviceOn(settings, tables), memo);
  }

  @Override
  public Table table() {
    return rows.table();
  }

  /** The join table's identifiers, which repeat the target's. */
  @Override
  public List<String> minorColumns() {
    if (!settings.output().listsPairs()) {
      return List.of();
    }
    int first = tables.targets().table().columnCount();
    return settings.join().identifiers().stream()
        .map(ref -> table().name(first + ref.indexIn(tables.joined().table())))
        .toList();
  }

  @Override
  public List<Problem> notices(Progress progress) {
    return UnmatchedIdentifiers.between(tables.identifiers(), JoinTables.TARGET, JoinTables.JOIN);
  }

  @Override
  public Analysis used() {
    return settings;
  }

  @Override
  public Totals totals(Progress progress) {
    IntStream good = IntStream.range(0, counts.length).filter(tables.targets()::isGood);
    return totals(good, Arrays.stream(counts).asLongStream().sum());
  }

  @Override
  public Totals totalsOf(int[] chosen, Progress progress) {
    BitSet targets = new BitSet(counts.length);
    long pairs = 0;
    for (int row : chosen) {
      int target = rows.targets()[row];
      targets.set(target);
      pairs += rows.joinRows() == null ? counts[target] : Math.min(1, counts[target]);
    }
    return totals(targets.stream(), pairs);
  }

  private Totals totals(IntStream targets, long pairs) {
    IntSummaryStatistics matched =
        targets.map(target -> Math.min(1, counts[target])).summaryStatistics();
    return new Totals(
        List.of(
            new Total(TEXTS.get("total.matched"), Cell.ofNumber((double) matched.getSum()), null),
            new Total(
                TEXTS.get("total.unmatched"),
                Cell.ofNumber((double) (matched.getCount() - matched.getSum())),
                Shade.MISSING),
            new Total(TEXTS.get("total.pairs"), Cell.ofNumber((double) pairs), null)),
        "");
  }

  @Override
  public Excerpt excerpt(Listed listed, Progress progress) {
    return Excerpt.ofRows(this, listed, this::sourceRowsOf, progress);
  }

  private Map<Slot, IntPredicate> sourceRowsOf(int[] shown) {
    int[] targets = rows.targets();
    int[] joinRows = rows.joinRows();
    boolean hasOwners = !settings.target().identifiers().isEmpty();
    ChosenRows chosen =
        new ChosenRows(
            shown, targets.length, row -> hasOwners ? tables.groupOfTarget(targets[row]) : -1);
    return Map.of(
        Slot.TARGET, chosen.in(row -> targets[row], tables.identifiers().groups(JoinTables.TARGET)),
        Slot.JOIN,
            chosen.in(
                row -> joinRows == null ? -1 : joinRows[row],
                tables.identifiers().groups(JoinTables.JOIN)));
  }

  @Override
  public Optional<Shade> shadeOf(int row) {
    return counts[rows.targets()[row]] == 0 ? Optional.of(Shade.MISSING) : Optional.empty();
  }

  @Override
  public Optional<Timeline> timeline(Progress progress) {
    return memo.get(new JoinLanes.Build(tables), progress)
        .map(
            lanes ->
                new Timeline(
                    tables.zone(),
                    tables.targets().table().titleOf(settings.target().identifiers()),
                    new Track(Track.Kind.TARGET, tables.targets().table()),
                    new Track(Track.Kind.JOIN, tables.joined().table()),
                    List.of(),
                    lanes.lanes(),
                    Holidays.NONE,
                    lanes.days(),
                    new JoinLink(tables, condition, rows, lanes.laneOfGroup())));
  }

  /** Against times, a date without an end is the instant at which its day begins. */
  private static List<SettingIssue> adviceOn(TemporalJoin settings, JoinTables tables) {
    boolean targetDays = holdsBareDates(tables.targets(), settings.target().span());
    if (targetDays == holdsBareDates(tables.joined(), settings.join().span())) {
      return List.of();
    }
    JoinField from = targetDays ? JoinField.TARGET_FROM : JoinField.JOIN_FROM;
    boolean hasEnd = (targetDays ? settings.target() : settings.join()).span().to() != null;
    return hasEnd ? List.of() : List.of(new SettingIssue(from, TEXTS.get("bareDates")));
  }

  /** Whether the column that ends the rows, or else starts them, has no time of day in any row. */
  private static boolean holdsBareDates(RowSpans spans, SpanColumns columns) {
    ColumnRef last = Objects.requireNonNull(columns.to() == null ? columns.from() : columns.to());
    return spans.count() > 0
        && spans.table().column(last) instanceof StampColumn column
        && Arrays.stream(column.stamps())
            .allMatch(stamp -> Stamps.isCode(stamp) || Stamps.kind(stamp) == Stamps.Kind.DATE);
  }
}
