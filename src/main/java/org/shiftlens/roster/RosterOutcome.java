package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.io.write.Report;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Counted rosters. */
public final class RosterOutcome implements Outcome {
  private static final Texts TEXTS = Texts.of(RosterOutcome.class);

  private final Rostering used;
  private final Scores scores;
  private final RosterLists.Listing listing;
  private final boolean hasRecords;
  private final Memo memo;

  RosterOutcome(Rostering used, Scores scores, boolean hasRecords, Memo memo) {
    this.used = used;
    this.scores = scores;
    this.hasRecords = hasRecords;
    this.memo = memo;
    this.listing = new RosterLists(scores).of(used.roster().list());
  }

  public Scores scores() {
    return scores;
  }

  @Override
  public Table table() {
    return listing.table();
  }

  @Override
  public List<Problem> badRecords() {
    return scores.rosters().workforce().badRecords();
  }

  /**
   * Without records, nobody is a stranger to them; but leave for somebody in no roster counts
   * nowhere.
   */
  @Override
  public List<Problem> notices(Progress progress) {
    Attendance.Loaded loaded = scores.rosters().source(Version.CURRENT);
    Workforce workforce = loaded.workforce();
    if (hasRecords) {
      return workforce.notices(memo, progress);
    }
    Notices strangers = new Notices();
    Table leave = loaded.inputs().find(Slot.LEAVE);
    if (leave != null) {
      IntUnaryOperator personOfRow = workforce.personOfRow(Slot.LEAVE);
      int column = loaded.used().options().leave().person().get(0).indexIn(leave);
      IntStream.range(0, leave.rowCount())
          .filter(row -> personOfRow.applyAsInt(row) < 0)
          .forEach(
              row ->
                  strangers.add(() -> Problem.notice(leave, row, column, TEXTS.get("stranger"))));
    }
    return Stream.concat(workforce.leave().listed().notices().stream(), strangers.list().stream())
        .toList();
  }

  @Override
  public List<SettingIssue> advice() {
    List<SettingIssue> advice =
        new ArrayList<>(hasRecords ? scores.rosters().workforce().advice() : List.of());
    if (scores.unusedEdits() > 0) {
      advice.add(
          new SettingIssue(Slot.PROPOSED_ROSTER, TEXTS.get("unusedEdits", scores.unusedEdits())));
    }
    return advice;
  }

  @Override
  public Analysis used() {
    return used;
  }

  @Override
  public Totals totals(Progress progress) {
    Version shown = scores.has(Version.PROPOSED) ? Version.PROPOSED : Version.CURRENT;
    return new Totals(
        Stream.of(Criterion.HOURS, Criterion.SHORT, Criterion.OVER, Criterion.RULES)
            .map(line -> new Total(line.label(), line.of(scores, shown), null))
            .filter(total -> !total.value().isEmpty())
            .toList(),
        TEXTS.get("totals." + shown));
  }

  @Override
  public Totals totalsOf(int[] rows, Progress progress) {
    return Totals.NONE;
  }

  @Override
  public Optional<Shade> shadeOf(int row) {
    return Optional.empty();
  }

  @Override
  public Optional<Timeline> timeline(Progress progress) {
    return scores.rosters().members().isEmpty()
        ? Optional.empty()
        : Optional.of(memo.get(new RosterLanes.Build(scores), progress).timeline(new Link()));
  }

  /** All lists, unless the user chose some rows of one. */
  @Override
  public Excerpt excerpt(Listed listed, Progress progress) {
    if (listed.filtered()) {
      return Excerpt.ofRows(this, listed, rows -> Map.of(), progress);
    }
    RosterList shown = used.roster().list();
    List<Report.Sheet> sheets = new ArrayList<>();
    for (RosterList list : RosterList.values()) {
      Table table = list == shown ? listed.table() : new RosterLists(scores).of(list).table();
      sheets.add(new Report.Sheet(list.label(), table));
    }
    return new Excerpt(new Report(sheets, shown.ordinal()), totals(progress), Map.of());
  }

  private final class Link implements TimelineLink {
    @Override
    public Optional<Spot> spotOf(int row) {
      Zone zone = scores.rosters().zone();
      if (row >= listing.people().length) {
        return Optional.empty();
      }
      DateRange days =
          row < listing.days().length
              ? DateRange.ofDays(listing.days()[row], listing.days()[row])
              : scores.rosters().period();
      return Optional.of(
          new Spot(
              listing.people()[row],
              zone.startOf(days.firstDay()),
              zone.startOf(days.lastDay() + 1)));
    }

    @Override
    public OptionalInt rowOf(Hit hit) {
      int day = scores.rosters().zone().dayOf(hit.spot().from());
      return IntStream.range(0, listing.people().length)
          .filter(
              row ->
                  listing.people()[row] == hit.spot().lane()
                      && (listing.days().length == 0 || listing.days()[row] == day))
          .findFirst();
    }
  }
}
