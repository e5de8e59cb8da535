package org.shiftlens.attendance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Totals;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.report.MonthEnd;
import org.shiftlens.attendance.report.PersonLanes;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.CorrectionLog;
import org.shiftlens.attendance.totals.Listing;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.attendance.understood.Contracts;
import org.shiftlens.attendance.understood.HoursCheck;
import org.shiftlens.attendance.understood.Understood;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Counted attendance. */
public final class AttendanceOutcome implements Outcome {

  private final Attendance settings;
  private final Inputs inputs;
  private final Listings everybody;
  private final Listings listings;
  private final Listing listing;
  private final Memo memo;
  private final DayRows days;
  private final List<Problem> badRecords;
  private final List<SettingIssue> advice;
  private @Nullable Understanding understanding;

  AttendanceOutcome(
      Attendance settings, Inputs inputs, Listings everybody, Memo memo, Progress progress) {
    String department = settings.options().departments().only();
    this.settings = settings;
    this.inputs = inputs;
    this.everybody = everybody;
    this.listings =
        department == null
            ? everybody
            : memo.get(
                new Listings.OfDepartment(everybody, everybody.departments().find(department)),
                Progress.NONE);
    this.listing = listings.get(settings.options().list(), progress);
    this.memo = memo;
    this.days = listings.days();
    this.badRecords = days.workforce().badRecords();

    this.advice =
        Stream.of(
                adviceOn(listings).stream(),
                new Contracts(days.workforce(), settings.options(), inputs).advice().stream(),
                HoursCheck.of(settings.reading(), inputs).stream())
            .flatMap(each -> each)
            .toList();
  }

  /** Every way to list the days, and the days themselves. */
  public Listings listings() {
    return listings;
  }

  /** Of everybody, whatever department is chosen. */
  public Accounts accounts() {
    return listings.accounts();
  }

  /** The same run for one department. */
  public AttendanceOutcome ofDepartment(int department, Progress progress) {
    AttendanceOptions options = settings.options();
    return new AttendanceOutcome(
        new Attendance(
            settings.records(),
            settings.schedule(),
            options.with(
                options.departments().withOnly(everybody.departments().setting(department)))),
        inputs,
        everybody,
        memo.copy(),
        progress);
  }

  /** The one that {@link #table()} shows. */
  public Listing listing() {
    return listing;
  }

  @Override
  public Table table() {
    return listing.table();
  }

  @Override
  public List<String> minorColumns() {
    return listings.minorColumns(settings.options().list());
  }

  @Override
  public List<Problem> badRecords() {
    return badRecords;
  }

  @Override
  public List<Problem> notices(Progress progress) {
    List<Problem> notices = new ArrayList<>(days.workforce().notices(memo, progress));
    if (listings != everybody) {
      // These hint at like names, which may be those of other people.
      notices.removeAll(new HashSet<>(days.people().notices()));
    }
    notices.addAll(listings.departments().notices());
    notices.addAll(accounts().notices(progress));
    return notices;
  }

  @Override
  public List<SettingIssue> advice() {
    return advice;
  }

  @Override
  public synchronized Optional<Understanding> understanding() {
    if (understanding == null) {
      understanding = Understood.of(days.workforce(), settings.reading(), inputs);
      understanding.uses(settings.settings(), settings);
    }
    return Optional.of(understanding);
  }

  @Override
  public Analysis used() {
    return new Attendance(
        settings.records(), settings.schedule().withPeriod(days.period()), settings.options());
  }

  @Override
  public Totals totals(Progress progress) {
    Totals totals = listings.totals().headline(IntStream.range(0, days.size()));
    return new Totals(totals.figures(), (whom() + " " + totals.note()).strip());
  }

  @Override
  public Totals totalsOf(int[] rows, Progress progress) {
    return listings.totals().headline(listing.daysOf(rows, days.size()));
  }

  @Override
  public Optional<Shade> shadeOf(int row) {
    ListBy by = settings.options().list();
    return by == ListBy.DAY || by == ListBy.FINDING
        ? Mark.of(days, listing.firstDayRow().applyAsInt(row)).shade()
        : Optional.empty();
  }

  @Override
  public Optional<Timeline> timeline(Progress progress) {
    return days.size() == 0
        ? Optional.empty()
        : Optional.of(PersonLanes.timeline(days, listing, memo, progress));
  }

  @Override
  public boolean gives(Table list) {
    return listings.has(list);
  }

  /** The people of a filtered list come with all their days, so that their balances are whole. */
  @Override
  public Excerpt excerpt(Listed listed, Progress progress) {
    if (!listed.filtered()) {
      return new Excerpt(
          new MonthEnd(listings, progress).report(listed, whom()), totals(progress), Map.of());
    }
    BitSet people = listings.peopleOf(listed);
    Listings own = listings.only(people);
    return new Excerpt(
        new MonthEnd(own, progress).report(listed, whom()),
        own.totals().headline(IntStream.range(0, own.days().size())),
        sourceRowsOf(people));
  }

  @Override
  public Optional<Map<Slot, IntPredicate>> scope() {
    return listings == everybody
        ? Optional.empty()
        : Optional.of(sourceRowsOf(ChosenRows.setOf(Arrays.stream(listings.people()))));
  }

  private Map<Slot, IntPredicate> sourceRowsOf(BitSet people) {
    Map<Slot, IntPredicate> sourceRows = new EnumMap<>(Slot.class);
    for (Slot slot : settings.slots()) {
      if (inputs.has(slot)
          && (slot == Slot.INPUT
              || settings.options().tables().stream().anyMatch(table -> table.slot() == slot))) {
        IntUnaryOperator personOfRow = days.workforce().personOfRow(slot);
        sourceRows.put(
            slot,
            row -> personOfRow.applyAsInt(row) >= 0 && people.get(personOfRow.applyAsInt(row)));
      }
    }
    return sourceRows;
  }

  /** Names the chosen department, if there is one. */
  private String whom() {
    Departments departments = listings.departments();
    return listings == everybody
        ? ""
        : Texts.of(AttendanceOutcome.class)
            .get("onlyDepartment", departments.label(departments.of(listings.people()[0])));
  }

  @Override
  public BitSet lanesOf(Listed listed, Timeline timeline) {
    return ChosenRows.setOf(listings.peopleOf(listed).stream().map(days::placeOf));
  }

  private static List<SettingIssue> adviceOn(Listings listings) {
    List<SettingIssue> advice = new ArrayList<>(listings.days().workforce().advice());
    advice.addAll(listings.accounts().advice());
    long unused =
        listings.corrections().count(CorrectionLog.Status.NO_EFFECT)
            + listings.corrections().count(CorrectionLog.Status.UNKNOWN_PERSON);
    if (unused > 0) {
      advice.add(
          new SettingIssue(
              AttendanceField.CORRECTIONS,
              Texts.of(AttendanceOutcome.class).get("unusedCorrections", unused)));
    }
    return List.copyOf(advice);
  }
}
