package org.shiftlens.attendance.totals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.attendance.cover.Demand;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Table;
import org.shiftlens.text.Labelled;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Every way to list the counted days. Each is made when it is first asked for. */
public final class Listings {
  private final DayRows days;
  private final CorrectionLog corrections;
  private final Departments departments;
  private final Accounts accounts;
  private final Demand demand;
  private final boolean ofAll;
  private final int[] people;
  private final Map<ListBy, Listing> made = new ConcurrentHashMap<>();
  private volatile KeptColumns kept = KeptColumns.NONE;

  /** The step that keeps them from one run to the next. */
  public record Of(
      DayRows days,
      Departments departments,
      List<Correction> corrections,
      Accounts accounts,
      Demand demand)
      implements Memo.Revisable<Listings> {
    @Override
    public Listings revise(Listings earlier, Progress progress) {
      Listings listings = compute(progress);
      Listing listed = earlier.made.get(ListBy.DAY);
      if (listed != null) {
        listings.kept = KeptColumns.of(listed.table(), earlier.days, days);
      }
      return listings;
    }

    @Override
    public Listings compute(Progress progress) {
      return new Listings(days, departments, corrections, accounts, demand, null);
    }
  }

  /** The step that keeps those of one department. */
  public record OfDepartment(Listings all, int department) implements Memo.Step<Listings> {
    @Override
    public Listings compute(Progress progress) {
      return all.only(all.departments.people(department));
    }
  }

  private Listings(
      DayRows days,
      Departments departments,
      List<Correction> corrections,
      Accounts accounts,
      Demand demand,
      @Nullable BitSet chosen) {
    this.demand = demand;
    this.accounts = accounts;
    this.departments = departments;
    this.days = days;
    this.ofAll = chosen == null;
    this.people =
        (chosen == null ? IntStream.range(0, days.people().count()) : chosen.stream()).toArray();
    this.corrections = new CorrectionLog(days, departments, corrections);
  }

  public DayRows days() {
    return days;
  }

  public Departments departments() {
    return departments;
  }

  public CorrectionLog corrections() {
    return corrections;
  }

  /** Of everybody, whomever this lists. */
  public Accounts accounts() {
    return accounts;
  }

  /** The people whom it lists, with or without days. */
  public int[] people() {
    return people;
  }

  /** The same lists of some people alone. */
  public Listings only(BitSet chosen) {
    DayRows own = days.only(chosen::get);
    List<Correction> theirs =
        corrections.entries().stream()
            .filter(entry -> entry.person() >= 0 && chosen.get(entry.person()))
            .map(CorrectionLog.Entry::correction)
            .toList();
    return new Listings(own, departments, theirs, accounts, demand, chosen);
  }

  /** Whether the table is one that this, or its log of corrections, has given out. */
  public boolean has(Table list) {
    return listingOf(list).isPresent() || corrections.listOf(list).isPresent();
  }

  /** The people behind some rows of a list that it {@link #has}. */
  public BitSet peopleOf(Listed listed) {
    int[] rows = listed.rowNumbers();
    return ChosenRows.setOf(
        listingOf(listed.list())
            .map(listing -> listing.peopleOf(rows, days))
            .orElseGet(
                () -> {
                  List<CorrectionLog.Entry> entries =
                      corrections.listOf(listed.list()).orElseThrow().entries();
                  return Arrays.stream(rows).map(row -> entries.get(row).person());
                }));
  }

  /** What other listings have in the place of a list that this {@link #has}. */
  public Table sameIn(Listings other, Table list, Progress progress) {
    return made.entrySet().stream()
        .filter(each -> each.getValue().table() == list)
        .findFirst()
        .map(each -> other.get(each.getKey(), progress).table())
        .orElseGet(
            () ->
                (list == corrections.ofPeriod().table()
                        ? other.corrections.ofPeriod()
                        : other.corrections.ofAllPeriods())
                    .table());
  }

  private Optional<Listing> listingOf(Table list) {
    return made.values().stream().filter(listing -> listing.table() == list).findFirst();
  }

  /** Gives the same listing each time. */
  public Listing get(ListBy by, Progress progress) {
    Listing listing = made.get(by);
    if (listing == null) {
      listing =
          switch (by) {
            case DAY -> {
              KeptColumns earlier = kept;
              kept = KeptColumns.NONE;
              yield DayList.of(days, corrections, earlier);
            }
            case COVER ->
                new Listing(
                    Cover.of(days, demand, progress).table(), row -> -1, day -> -1, row -> -1);
            case FINDING -> FindingList.of(days, corrections);
            case ACCOUNT, VACATION, SICKNESS, DIFFERENCE, PAY ->
                new AccountList(days, accounts, holders(), by).build(progress);
            default -> Summary.of(days, departments, totals(), by, progress);
          };
      if (by != ListBy.GROUP && by != ListBy.DEPARTMENT && by != ListBy.COVER) {
        listing = withDepartments(listing);
      }
      listing = Objects.requireNonNullElse(made.putIfAbsent(by, listing), listing);
    }
    return listing;
  }

  /** The headers of a list's columns that say little here, such as those that nobody has. */
  public List<String> minorColumns(ListBy by) {
    List<Labelled> minor = new ArrayList<>();
    Figure.ALL.stream()
        .filter(figure -> figure.compareTo(Figure.BREAK) >= 0 && !days.hasAny(figure))
        .forEach(minor::add);
    if (by == ListBy.DAY) {
      minor.add(Figure.WITHIN);
      minor.addAll(Figure.range(Figure.NIGHT, Figure.HOLIDAY));
      // The leave type tells a day's kind of leave already.
      minor.addAll(Figure.range(Figure.VACATION, Figure.UNPAID_LEAVE));
    }
    if (days.workforce().leave().types().isEmpty()) {
      minor.add(Heading.LEAVE_TYPE);
    }
    if (by != ListBy.GROUP && !Columns.hasGroups(days)) {
      minor.add(Heading.GROUP);
    }
    if (!days.rules().checksAnything()) {
      minor.add(Count.RULES_BROKEN);
    }
    if (corrections.count(CorrectionLog.Status.APPLIED) == 0) {
      minor.addAll(List.of(Heading.CORRECTIONS, Count.CORRECTIONS));
    }
    Table table = get(by, Progress.NONE).table();
    return minor.stream().map(table::indexOf).filter(index -> index >= 0).map(table::name).toList();
  }

  /** What the rows of the list of pay stand for. */
  public List<PayRow> payRows(Progress progress) {
    return PayRow.of(accounts.pay(), holders(), progress);
  }

  public DayTotals totals() {
    return new DayTotals(days, corrections);
  }

  /** A list of everybody also has those whom only closed months name. */
  private int[] holders() {
    return ofAll ? IntStream.range(0, accounts.holders().count()).toArray() : people;
  }

  private Listing withDepartments(Listing plain) {
    return new Listing(
        departments.addedTo(plain.table(), Heading.DEPARTMENT, row -> plain.personOf(row, days)),
        plain.firstDayRow(),
        plain.rowOfDay(),
        plain.personOfRow());
  }
}
