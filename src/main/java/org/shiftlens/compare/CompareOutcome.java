package org.shiftlens.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.GroupTime;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** A finished comparison. */
final class CompareOutcome implements Outcome {
  private static final Texts TEXTS = Texts.of(CompareOutcome.class);
  private static final List<Shade> SHADES = List.of(Shade.OVERLAP, Shade.MISSING, Shade.OUTSIDE);

  private final Timesheet sheet;
  private final CompareOptions options;
  private final Pieces pieces;
  private final Memo memo;
  private final Table table;
  private final List<ColumnRef> laneColumns;

  CompareOutcome(Timesheet sheet, CompareOptions options, Pieces pieces, Memo memo) {
    this.sheet = sheet;
    this.options = options;
    this.pieces = pieces;
    this.memo = memo;
    this.table = ResultTable.of(sheet, options, pieces);
    this.laneColumns =
        options.lanes().isEmpty() ? sheet.recordColumns().identifiers() : options.lanes();
  }

  @Override
  public Table table() {
    return table;
  }

  @Override
  public List<String> minorColumns() {
    return ResultTable.minorColumns(sheet, options.result(), table);
  }

  @Override
  public List<Problem> badRecords() {
    return sheet.records().badRecords();
  }

  @Override
  public List<Problem> notices(Progress progress) {
    return sheet.notices(memo, progress);
  }

  @Override
  public List<SettingIssue> advice() {
    Stream<SettingIssue> noWork =
        sheet.entries().types().stream()
            .filter(rows -> rows.count() > 0)
            .map(
                rows ->
                    new SettingIssue(
                        RecordField.KIND, TEXTS.get("noWork", rows.count(), rows.type())));
    int hoursAlone = sheet.entries().hours().size();
    Stream<SettingIssue> placeless =
        Stream.of(new SettingIssue(RecordField.HOURS, TEXTS.get("hoursAlone", hoursAlone)))
            .filter(any -> hoursAlone > 0);
    Stream<SettingIssue> flexitime =
        Stream.of(
                new SettingIssue(
                    ScheduleField.TARGET, Texts.of(CompareOutcome.class).get("flexitime")))
            .filter(issue -> sheet.schedule().rows().flex().any());
    return Stream.of(sheet.advice().stream(), noWork, placeless, flexitime)
        .flatMap(part -> part)
        .toList();
  }

  @Override
  public Analysis used() {
    return new Comparison(
        sheet.recordColumns(), sheet.settings().withPeriod(sheet.period().orElse(null)), options);
  }

  @Override
  public Totals totals(Progress progress) {
    return lanes(progress)
        .map(
            lanes ->
                new Totals(
                    SHADES.stream().map(shade -> Total.ofHours(shade, lanes.total(shade))).toList(),
                    countedBy(laneColumns)))
        .orElse(Totals.NONE);
  }

  /**
   * Rows of "Missing (view per row)" have no total: two records of a perfect day miss each other.
   */
  @Override
  public Totals totalsOf(int[] rows, Progress progress) {
    CompareLanes lanes = lanes(progress).orElse(null);
    if (lanes == null || pieces.size() == 0) {
      return Totals.NONE;
    }
    boolean byGroup = options.result() == CompareResult.MISSING_ALL;
    int[] groupOfScheduleRow = sheet.identifiers().groups(Timesheet.SCHEDULE);
    IntUnaryOperator laneOf =
        byGroup
            ? piece -> groupOfScheduleRow[pieces.scheduleRows()[piece]]
            : piece -> lanes.laneOfRecord()[pieces.records()[piece]];
    int laneCount = byGroup ? sheet.identifiers().count() : lanes.lanes().size();
    BitSet chosen = new BitSet(pieces.size());
    Arrays.stream(rows).forEach(chosen::set);

    List<Total> totals = new ArrayList<>();
    for (Relation relation : Relation.values()) {
      if (options.result().lists(relation) && (byGroup || relation != Relation.MISSING)) {
        IntUnaryOperator laneIfCounted =
            piece ->
                chosen.get(piece) && pieces.relation(piece) == relation
                    ? laneOf.applyAsInt(piece)
                    : -1;
        Spans[] time = GroupTime.of(laneIfCounted, laneCount, pieces.from(), pieces.to(), progress);
        totals.add(Total.ofHours(relation.shade, Stream.of(time).mapToLong(Spans::length).sum()));
      }
    }
    if (byGroup) {
      return new Totals(totals, countedBy(sheet.recordColumns().identifiers()));
    }
    return new Totals(
        totals,
        options.result().lists(Relation.MISSING)
            ? TEXTS.get("totals.perRow")
            : countedBy(laneColumns));
  }

  @Override
  public Excerpt excerpt(Listed listed, Progress progress) {
    return Excerpt.ofRows(this, listed, this::recordsOf, progress);
  }

  /** A record's owner is told by every column that may tell people apart. */
  private Map<Slot, IntPredicate> recordsOf(int[] rows) {
    boolean byGroup = options.result() == CompareResult.MISSING_ALL;
    List<ColumnRef> columns =
        byGroup
            ? sheet.recordColumns().identifiers()
            : Stream.of(
                    sheet.recordColumns().identifiers(),
                    sheet.recordColumns().person(),
                    laneColumns)
                .flatMap(List::stream)
                .distinct()
                .toList();
    int[] owners =
        byGroup ? sheet.groups() : Identifiers.of(sheet.records().table(), columns).groups(0);
    IntUnaryOperator ownerOfPiece =
        byGroup
            ? piece -> sheet.identifiers().groups(Timesheet.SCHEDULE)[pieces.scheduleRows()[piece]]
            : piece -> owners[pieces.records()[piece]];
    ChosenRows chosen =
        new ChosenRows(rows, pieces.size(), columns.isEmpty() ? piece -> -1 : ownerOfPiece);
    IntPredicate belongs = chosen.in(piece -> pieces.records()[piece], owners);
    BitSet ofInput =
        ChosenRows.setOf(
            IntStream.range(0, owners.length).filter(belongs).map(sheet.entries()::sourceRow));
    return Map.of(Slot.INPUT, ofInput::get);
  }

  @Override
  public Optional<Shade> shadeOf(int row) {
    return row < pieces.size() ? Optional.of(pieces.relation(row).shade) : Optional.empty();
  }

  @Override
  public Optional<Timeline> timeline(Progress progress) {
    return lanes(progress)
        .map(
            lanes ->
                new Timeline(
                    sheet.zone(),
                    sheet.records().table().titleOf(laneColumns),
                    new Track(Track.Kind.PLANNED, sheet.schedule().rows().table()),
                    new Track(Track.Kind.WORKED, sheet.records().table()),
                    SHADES,
                    lanes.lanes(),
                    sheet.schedule().holidays(),
                    sheet.period().orElseThrow(),
                    new CompareLink(sheet, pieces, lanes)));
  }

  private Optional<CompareLanes> lanes(Progress progress) {
    return sheet
        .period()
        .map(period -> memo.get(new CompareLanes.Build(sheet, laneColumns, period), progress));
  }

  private String countedBy(List<ColumnRef> columns) {
    return columns.isEmpty()
        ? TEXTS.get("totals.together")
        : TEXTS.get("totals.by", sheet.records().table().titleOf(columns));
  }
}
