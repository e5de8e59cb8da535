package org.shiftlens.attendance.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.LeaveField;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Every way to list the counted days. Each is made when it is first asked for. */
public final class Listings {
  private final DayRows days;
  private final CorrectionLog corrections;
  private final int[] people;
  private final Map<ListBy, Listing> made = new ConcurrentHashMap<>();

  /** The step that keeps them from one run to the next. */
  public record Of(DayRows days, List<Correction> corrections) implements Memo.Step<Listings> {
    @Override
    public Listings compute(Progress progress) {
      return new Listings(
          days,
          new CorrectionLog(days, corrections),
          IntStream.range(0, days.people().count()).toArray());
    }
  }

  private Listings(DayRows days, CorrectionLog corrections, int[] people) {
    this.days = days;
    this.people = people;
    this.corrections = corrections;
  }

  public DayRows days() {
    return days;
  }

  public CorrectionLog corrections() {
    return corrections;
  }

  /** The people whom it lists, with or without days. */
  int[] people() {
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
    return new Listings(own, new CorrectionLog(own, theirs), chosen.stream().toArray());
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
            .map(listing -> listing.daysOf(rows, days.size()).map(days::person))
            .orElseGet(
                () -> {
                  List<CorrectionLog.Entry> entries =
                      corrections.listOf(listed.list()).orElseThrow().entries();
                  return Arrays.stream(rows).map(row -> entries.get(row).person());
                }));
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
            case DAY -> DayList.of(days, corrections);
            case FINDING -> FindingList.of(days, corrections);
            default -> Summary.of(days, corrections, by, progress);
          };
      listing = Objects.requireNonNullElse(made.putIfAbsent(by, listing), listing);
    }
    return listing;
  }

  /** The headers of a list's columns that say little here, such as those that nobody has. */
  public List<String> minorColumns(ListBy by) {
    List<String> minor = new ArrayList<>();
    Columns.FURTHER.stream()
        .filter(figure -> !days.hasAny(figure))
        .map(Figure::label)
        .forEach(minor::add);
    if (by == ListBy.DAY) {
      minor.add(Figure.WITHIN.label());
      // The leave type tells a day's kind of leave already.
      Stream.concat(
              Columns.BY_THE_CLOCK.stream(),
              Stream.of(Figure.VACATION, Figure.SICKNESS, Figure.PAID_LEAVE, Figure.UNPAID_LEAVE))
          .map(Figure::label)
          .forEach(minor::add);
    }
    if (days.workforce().leave().types().isEmpty()) {
      minor.add(LeaveField.LEAVE_TYPE.label());
    }
    if (by != ListBy.GROUP && !Columns.hasGroups(days)) {
      minor.add(ListBy.GROUP.label());
    }
    if (!days.rules().checksAnything()) {
      minor.add(Texts.of(Listings.class).get("rulesBroken"));
    }
    if (corrections.count(CorrectionLog.Status.APPLIED) == 0) {
      minor.add(AttendanceField.CORRECTIONS.label());
    }
    return minor;
  }

  /** The headline figures of some counted days. */
  public Totals totals(IntStream dayRows) {
    Texts texts = Texts.of(Listings.class);
    int[] rows = dayRows.toArray();
    List<Total> totals = new ArrayList<>();
    Map<Figure, Shade> shades =
        Map.of(
            Figure.LEAVE,
            Shade.LEAVE,
            Figure.MISSING,
            Shade.MISSING,
            Figure.OUTSIDE,
            Shade.OUTSIDE);
    for (Figure figure :
        List.of(
            Figure.PLANNED,
            Figure.WORKED,
            Figure.LEAVE,
            Figure.MISSING,
            Figure.OUTSIDE,
            Figure.FROM_ACCOUNT,
            Figure.NOT_COUNTED,
            Figure.BALANCE)) {
      long sum =
          days.hasAny(figure)
              ? Arrays.stream(rows).mapToLong(row -> days.get(figure, row)).sum()
              : 0;
      // What is taken off the balance shows only where there is some.
      if (sum != 0 || Columns.MAIN.contains(figure)) {
        totals.add(new Total(figure.label(), new Cell.Elapsed(sum), shades.get(figure)));
      }
    }
    long incomplete =
        Arrays.stream(rows).filter(row -> Finding.INCOMPLETE.isIn(days.counted(row))).count();
    totals.add(
        new Total(texts.of(Finding.INCOMPLETE, "days"), Cell.ofNumber((double) incomplete), null));
    int corrected = Arrays.stream(rows).map(row -> corrections.on(row).size()).sum();
    return new Totals(totals, corrected == 0 ? "" : texts.get("totals.corrected", corrected));
  }
}
