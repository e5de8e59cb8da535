package org.shiftlens.attendance.days;

import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Changes;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Counting;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * The counted days: a row for each person and day that has planned time, worked time or a finding,
 * in order of person and day.
 */
public final class DayRows {
  /** Records this many days off the period can still overlap its occurrences, or theirs it. */
  public static final int MARGIN_DAYS = 4;

  private static final int BYTES_PER_DAY = 60;

  /** The step that counts them. */
  public record Count(
      Workforce workforce,
      DateRange period,
      Counting counting,
      List<BreakStep> deducted,
      WorkRules rules,
      List<Correction> excuses)
      implements Memo.Revisable<DayRows> {
    public Count(
        Workforce workforce,
        DateRange period,
        AttendanceOptions options,
        List<Correction> excuses) {
      this(
          workforce,
          period,
          options.counting(),
          options.breaks().deducted(),
          options.rules(),
          excuses);
    }

    DayOfWeek weekStart() {
      return workforce.sheet().settings().weekStart();
    }

    @Override
    public DayRows compute(Progress progress) {
      return new DayRows(this, person -> null, progress);
    }

    /** Counts again only the people whose records, leave or excuses have changed. */
    @Override
    public DayRows revise(DayRows earlier, Progress progress) {
      Count before = earlier.request;
      boolean sameSettings =
          before.equals(
              new Count(before.workforce, period, counting, deducted, rules, before.excuses));
      BitSet changed =
          sameSettings ? Changes.between(before.workforce, workforce).orElse(null) : null;
      if (changed == null) {
        return compute(progress);
      }
      Map<Integer, List<Correction>> were = before.excusesByPerson();
      Map<Integer, List<Correction>> are = excusesByPerson();
      return new DayRows(
          this,
          person ->
              changed.get(person) || !Objects.equals(were.get(person), are.get(person))
                  ? null
                  : earlier.ofPerson[person],
          progress);
    }

    private Map<Integer, List<Correction>> excusesByPerson() {
      return excuses.stream()
          .collect(Collectors.groupingBy(excuse -> workforce.people().find(excuse.person())));
    }
  }

  private final Count request;
  private final PersonDays[] ofPerson;
  private final int[] firstRows;
  private final int[] personOfRow;
  private final int[] listed;

  private DayRows(Count request, IntFunction<@Nullable PersonDays> known, Progress progress) {
    this.request = request;
    People people = request.workforce().people();
    if (!Memory.hasRoomFor((long) people.count() * request.period().dayCount() * BYTES_PER_DAY)) {
      throw new SettingIssue(
              ScheduleField.PERIOD,
              Texts.of(DayRows.class)
                  .get("tooManyDays", people.count(), request.period().dayCount()))
          .asRefusal();
    }
    Map<Integer, List<Correction>> excuses = request.excusesByPerson();
    ofPerson = new PersonDays[people.count()];
    Chunks.ofGroups(ofPerson.length)
        .run(
            progress,
            (chunk, first, end) -> {
              DayCount count = null;
              for (int person = first; person < end; person++) {
                PersonDays own = known.apply(person);
                if (own == null) {
                  count = count == null ? new DayCount(request) : count;
                  own = count.count(person, excuses.getOrDefault(person, List.of()));
                }
                ofPerson[person] = own;
              }
            });
    firstRows = firstRowsOf(ofPerson);
    personOfRow = personOfRow(firstRows);
    listed = IntStream.range(0, ofPerson.length).toArray();
  }

  private DayRows(Count request, PersonDays[] ofPerson, int[] listed) {
    this.listed = listed;
    this.request = request;
    this.ofPerson = ofPerson;
    this.firstRows = firstRowsOf(ofPerson);
    this.personOfRow = personOfRow(firstRows);
  }

  /** Everybody counted anew on other days, with all their planned time due. */
  public DayRows over(DateRange range, Progress progress) {
    return requestOver(range).compute(progress);
  }

  Count requestOver(DateRange range) {
    return new Count(
        workforce().alwaysDue(),
        range,
        request.counting(),
        request.deducted(),
        request.rules(),
        List.of());
  }

  /** The days of some people alone. The others keep their numbers, and have no rows. */
  public DayRows only(IntPredicate people) {
    PersonDays[] kept = new PersonDays[ofPerson.length];
    Arrays.setAll(kept, person -> people.test(person) ? ofPerson[person] : PersonDays.NONE);
    return new DayRows(request, kept, IntStream.of(listed).filter(people).toArray());
  }

  /**
   * The people whose days these are, in order, even if they have none. The array must not be
   * changed.
   */
  public int[] listed() {
    return listed;
  }

  /** A person's place among those {@link #listed()}. */
  public int placeOf(int person) {
    return Arrays.binarySearch(listed, person);
  }

  private static int[] firstRowsOf(PersonDays[] ofPerson) {
    int[] firstRows = new int[ofPerson.length + 1];
    for (int person = 0; person < ofPerson.length; person++) {
      firstRows[person + 1] = firstRows[person] + ofPerson[person].size();
    }
    return firstRows;
  }

  private static int[] personOfRow(int[] firstRows) {
    int[] personOfRow = new int[firstRows[firstRows.length - 1]];
    for (int person = 0; person + 1 < firstRows.length; person++) {
      Arrays.fill(personOfRow, firstRows[person], firstRows[person + 1], person);
    }
    return personOfRow;
  }

  public Workforce workforce() {
    return request.workforce();
  }

  public People people() {
    return workforce().people();
  }

  public DateRange period() {
    return request.period();
  }

  public boolean inPeriod(int day) {
    return period().holds(day);
  }

  /** The days of the period on which everybody's plan is counted. */
  public DateRange corePeriod() {
    return period().equals(workforce().period()) ? workforce().corePeriod() : period();
  }

  public List<BreakStep> deducted() {
    return request.deducted();
  }

  public WorkRules rules() {
    return request.rules();
  }

  public DayOfWeek weekStart() {
    return request.weekStart();
  }

  /**
   * Whether the person's days were taken over from an earlier count, since nothing of theirs
   * changed.
   */
  @SuppressWarnings("ReferenceEquality")
  public boolean keeps(DayRows earlier, int person) {
    return person < earlier.ofPerson.length
        && ofPerson[person] == earlier.ofPerson[person]
        && ofPerson[person] != PersonDays.NONE;
  }

  /** Whether a figure is other than zero on any day. */
  public boolean hasAny(Figure figure) {
    return Arrays.stream(ofPerson).anyMatch(days -> days.has(figure.ordinal()));
  }

  public boolean hasAny(Figure figure, int person) {
    return ofPerson[person].has(figure.ordinal());
  }

  /** The spans behind the figures of these days, for one thread. */
  public PersonTime timeAround(int firstDay, int lastDay) {
    return new PersonTime(request, DateRange.ofDays(firstDay - MARGIN_DAYS, lastDay + MARGIN_DAYS));
  }

  public int size() {
    return personOfRow.length;
  }

  /** The array must not be changed. */
  public int[] personOfRow() {
    return personOfRow;
  }

  public int person(int row) {
    return personOfRow[row];
  }

  /** A person's rows run from here to the next person's first, which exists for the last too. */
  public int firstRow(int person) {
    return firstRows[person];
  }

  /** The person's first row on or after a day, or else the next person's first. */
  public int firstRowFrom(int person, int day) {
    return Bisection.first(firstRows[person], firstRows[person + 1], row -> day(row) >= day);
  }

  public IntStream rows(int person) {
    return IntStream.range(firstRows[person], firstRows[person + 1]);
  }

  public IntStream rows(int person, DateRange range) {
    return IntStream.range(
        firstRowFrom(person, range.firstDay()), firstRowFrom(person, range.lastDay() + 1));
  }

  /** The row of that person and day, or -1. */
  public int rowOf(int person, int day) {
    int found = firstRowFrom(person, day);
    return found < firstRows[person + 1] && day(found) == day ? found : -1;
  }

  public long get(Figure figure, int row) {
    return field(figure.ordinal(), row);
  }

  public int day(int row) {
    return (int) field(Fact.DAY.field(), row);
  }

  /** The group whose schedule the person follows, or -1. */
  public int group(int row) {
    return (int) field(Fact.GROUP.field(), row) - 1;
  }

  /** The {@link Finding#bit() bits} of all findings, excused or not. */
  public int findings(int row) {
    return (int) field(Fact.FINDINGS.field(), row);
  }

  public int excused(int row) {
    return (int) field(Fact.EXCUSED.field(), row);
  }

  /** The findings that are not excused. */
  public int open(int row) {
    return findings(row) & ~excused(row);
  }

  /** The findings that count. No excuse makes an incomplete day's hours complete. */
  public int counted(int row) {
    return findings(row) & ~(excused(row) & ~Finding.INCOMPLETE.bit());
  }

  /** The time of day as it was clocked, or a negative number. */
  public long firstIn(int row) {
    return field(Fact.FIRST_IN.field(), row) - 1;
  }

  public long lastOut(int row) {
    return field(Fact.LAST_OUT.field(), row) - 1;
  }

  public List<Detail> details(int row) {
    List<Detail> all = ofPerson[personOfRow[row]].details();
    if (all.isEmpty()) {
      return all;
    }
    int day = day(row);
    return all.subList(firstFrom(all, day), firstFrom(all, day + 1));
  }

  /** What was measured for a finding of the row, or {@link Millis#NONE}. */
  public long amount(Finding finding, int row) {
    return switch (finding) {
      case ABSENT -> get(Figure.MISSING, row);
      case LATE -> get(Figure.LATE, row);
      case LEFT_EARLY -> get(Figure.LEFT_EARLY, row);
      case GAP -> field(Fact.GAP.field(), row);
      case UNSCHEDULED -> get(Figure.OUTSIDE, row);
      case INCOMPLETE -> Millis.NONE;
      default -> {
        LongStream measured =
            details(row).stream()
                .filter(Detail.OfFinding.class::isInstance)
                .map(Detail.OfFinding.class::cast)
                .filter(detail -> detail.finding() == finding)
                .mapToLong(Detail.OfFinding::millis);
        yield finding == Finding.OVERLAPPING
            ? measured.sum()
            : measured.findFirst().orElse(Millis.NONE);
      }
    };
  }

  /** A person's, in order of their days. */
  public List<Detail> detailsOf(int person) {
    return ofPerson[person].details();
  }

  /** The facts of all rows at once, which is far quicker than asking for each. */
  public DayFacts facts() {
    return new DayFacts(ofPerson, firstRows);
  }

  private long field(int field, int row) {
    int person = personOfRow[row];
    return ofPerson[person].get(field, row - firstRows[person]);
  }

  private static int firstFrom(List<Detail> details, int day) {
    return Bisection.first(0, details.size(), index -> details.get(index).day() >= day);
  }
}
