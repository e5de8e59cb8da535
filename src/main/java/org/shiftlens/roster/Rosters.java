package org.shiftlens.roster;

import java.time.DayOfWeek;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.cover.Demand;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.people.UsualDays;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Names;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The rosters as their tables give them, before any edit, with everybody whom either names. */
public final class Rosters {
  private static final Texts TEXTS = Texts.of(Rosters.class);
  private static final int MOST_DAYS = 3 * 366;

  /** Somebody, with their number in each roster's workforce or -1. */
  public record Member(List<String> key, String name, int inCurrent, int inProposed) {}

  /** The step that reads them. */
  record Read(Inputs inputs, Attendance settings) implements Memo.Step<Rosters> {
    @Override
    public Rosters compute(Progress progress) {
      return new Rosters(inputs, settings, progress);
    }
  }

  private final Attendance.Loaded current;
  private final Attendance.@Nullable Loaded proposed;
  private final List<Member> members;
  private final Map<List<String>, Integer> personOfKey = new HashMap<>();
  private final DateRange period;
  private final DateRange days;
  private final Demand demand;
  private final CodeBook codes;
  private final Map<Version, List<RosterLine>> lines = new EnumMap<>(Version.class);
  private final List<int[]> contracts;
  private final long usualDay;

  private Rosters(Inputs inputs, Attendance settings, Progress progress) {
    RosterLoader loader = new RosterLoader(inputs, settings);
    current = loader.current(progress.part(0, 0.3));
    proposed = inputs.has(Slot.PROPOSED_ROSTER) ? loader.proposed(progress.part(0.3, 0.6)) : null;
    members = findMembers();
    members.forEach(member -> personOfKey.put(folded(member.key()), personOfKey.size()));
    Optional<DateRange> rostered =
        Stream.concat(Stream.of(current), Stream.ofNullable(proposed))
            .flatMap(each -> each.workforce().plans().rosterDays().stream())
            .reduce(Rosters::spanning);
    period =
        Optional.ofNullable(settings.schedule().period())
            .or(() -> rostered)
            .or(() -> Optional.of(workforce().period()).filter(range -> range.dayCount() > 0))
            .orElseThrow(() -> askForPeriod(inputs.zone()));
    days = spanning(period, rostered.orElse(period));
    if (days.dayCount() > MOST_DAYS) {
      throw new SettingIssue(Slot.ROSTER, TEXTS.get("tooLong", DisplayText.range(days)))
          .asRefusal();
    }
    demand = demandOf(current);
    demand.places().refuseIfUnknown();
    codes = new CodeBook(inputs, settings.records().details().meanings());
    int others = demand.groups().size() - 1;
    LineReader reader = new LineReader(current, demand.places(), days);
    List<RosterLine> planned =
        members.stream().map(member -> reader.planned(member.inCurrent(), others)).toList();
    lines.put(Version.CURRENT, planned);
    contracts =
        members.stream()
            .map(
                member -> member.inCurrent() < 0 ? new int[0] : reader.contract(member.inCurrent()))
            .toList();
    usualDay =
        UsualDays.lengthAmong(planned.stream().flatMapToLong(line -> line.lengths(zone())))
            .orElse(0);
    if (proposed != null) {
      LineReader second = new LineReader(proposed, demandOf(proposed).places(), days);
      derive(
          Version.PROPOSED,
          (member, own) -> placed(second.planned(member.inProposed(), others), own));
    }
    if (inputs.has(Slot.INPUT) && workforce().period().dayCount() > 0) {
      DateRange recorded = workforce().period();
      PersonTime time =
          request(recorded)
              .compute(progress.part(0.6, 1))
              .timeAround(recorded.firstDay(), recorded.lastDay());
      derive(
          Version.WORKED, (member, own) -> reader.worked(member.inCurrent(), own, time, recorded));
    }
  }

  public List<Member> members() {
    return members;
  }

  /** The person whom an edit names, or -1. */
  public int find(List<String> key) {
    return personOfKey.getOrDefault(folded(key), -1);
  }

  /** The days that are shown and scored. */
  public DateRange period() {
    return period;
  }

  /** Those and all that the rosters' tables have. */
  public DateRange days() {
    return days;
  }

  public Workforce workforce() {
    return current.workforce();
  }

  public Zone zone() {
    return workforce().zone();
  }

  public Demand demand() {
    return demand;
  }

  public CodeBook codes() {
    return codes;
  }

  /** The tables behind a roster, and the settings by which they were read. */
  public Attendance.Loaded source(Version version) {
    return version == Version.PROPOSED && proposed != null ? proposed : current;
  }

  public boolean has(Version version) {
    return lines.containsKey(version);
  }

  /** Without a table of its own, the proposed roster starts as the current one. */
  public RosterLine line(Version version, int person) {
    return Objects.requireNonNull(lines.get(has(version) ? version : Version.CURRENT)).get(person);
  }

  public boolean isHoliday(int day) {
    return workforce().sheet().schedule().holidayStart(-1, day) != Millis.NONE;
  }

  public boolean isWeekendOrHoliday(int day) {
    return Millis.weekday(day) >= DayOfWeek.SATURDAY.ordinal() || isHoliday(day);
  }

  public boolean hasContract(int person) {
    return contracts.get(person).length > 0;
  }

  long contract(int person, int day) {
    return hasContract(person) ? contracts.get(person)[day - days.firstDay()] : 0;
  }

  /** What a day of leave is worth to somebody who has no shift at all. */
  long usualDay() {
    return usualDay;
  }

  DayRows.Count request(DateRange range) {
    return new DayRows.Count(workforce(), range, current.used().options(), List.of());
  }

  /** Makes another roster's lines from each member and their current line. */
  private void derive(Version version, BiFunction<Member, RosterLine, RosterLine> lineOf) {
    lines.put(
        version,
        IntStream.range(0, members.size())
            .mapToObj(person -> lineOf.apply(members.get(person), line(Version.CURRENT, person)))
            .toList());
  }

  /** A proposal that does not say where somebody works leaves them where they are. */
  private RosterLine placed(RosterLine line, RosterLine before) {
    return line.group() == before.group() || demand.names(line.group())
        ? line
        : before.with(
            IntStream.rangeClosed(days.firstDay(), days.lastDay())
                .boxed()
                .collect(Collectors.toMap(day -> day, line::on)));
  }

  private static Demand demandOf(Attendance.Loaded loaded) {
    return new Demand.Read(loaded.inputs(), loaded.used().options().demand(), loaded.workforce())
        .compute(Progress.NONE);
  }

  private List<Member> findMembers() {
    People people = current.workforce().people();
    List<Member> found = new ArrayList<>();
    for (int person = 0; person < people.count(); person++) {
      found.add(new Member(people.key(person), people.name(person), person, -1));
    }
    if (proposed != null) {
      People others = proposed.workforce().people();
      for (int other = 0; other < others.count(); other++) {
        int same = people.find(others.key(other));
        if (same >= 0 && found.get(same).inProposed() < 0) {
          found.set(same, new Member(people.key(same), people.name(same), same, other));
        } else {
          found.add(new Member(others.key(other), others.name(other), -1, other));
        }
      }
    }
    return found.size() == people.count()
        ? found
        : found.stream()
            .sorted(Comparator.comparing(member -> People.order(member.name())))
            .toList();
  }

  private static List<String> folded(List<String> key) {
    return key.stream().map(Names::fold).toList();
  }

  private static DateRange spanning(DateRange one, DateRange other) {
    return DateRange.ofDays(
        Math.min(one.firstDay(), other.firstDay()), Math.max(one.lastDay(), other.lastDay()));
  }

  private static SettingsRefusal askForPeriod(Zone zone) {
    YearMonth now = YearMonth.now(zone.id());
    return new SettingIssue(
            ScheduleField.PERIOD,
            TEXTS.get("askPeriod"),
            Stream.of(now, now.plusMonths(1), now.plusMonths(2))
                .map(
                    month ->
                        new Answer(
                            DisplayText.month(month),
                            DateRange.of(month).toString(),
                            new Answer.Change<>(
                                ScheduleSettings.class,
                                old -> old.withPeriod(DateRange.of(month)))))
                .toList())
        .asRefusal();
  }
}
