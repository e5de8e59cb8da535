package org.shiftlens.attendance;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DateRange;

/** A month of one person with every sort of break and leave, in which the clocks change. */
final class RandomMonth {
  static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
  static final int DAYS = 28;
  static final int MINUTES = (DAYS + 9) * 24 * 60;

  private static final Map<Figure, String> TYPES =
      Map.of(
          Figure.VACATION,
          "Vacation",
          Figure.SICKNESS,
          "Sick",
          Figure.PAID_LEAVE,
          "Doctor",
          Figure.UNPAID_LEAVE,
          "Unpaid leave",
          Figure.FROM_ACCOUNT,
          "Time off in lieu");
  static final List<Figure> KINDS = TYPES.keySet().stream().sorted().toList();

  /** Minutes from the origin, a day of the month, its length by the clock and that of its break. */
  record Stretch(int from, int to, int day, int nominal, int pause) {
    int shared(Stretch other) {
      return Math.min(to, other.to) - Math.max(from, other.from);
    }
  }

  /** Leave for whole days, or else between two minutes. */
  record Off(Figure kind, int firstDay, int lastDay, int from, int to) {}

  /** So many minutes of leave on a day, or half of it for 0. */
  record Credit(Figure kind, int day, int minutes) {}

  /** What plans the month. */
  enum Planning {
    FIXED_HOURS,
    FLEXITIME,
    FLEXITIME_FOR_PART_TIMER,
    WEEKLY_HOURS
  }

  /** The minutes due on a day, within a frame or on a date; the core time may be empty. */
  record Target(int minutes, Stretch frame, Stretch core) {}

  final LocalDate first;
  final Planning planning;
  final Map<Integer, Target> targets = new HashMap<>();
  final List<Stretch> plan = new ArrayList<>();
  final List<Stretch> records = new ArrayList<>();
  final List<Stretch> timedBreaks = new ArrayList<>();
  final List<Off> leave = new ArrayList<>();
  final List<Credit> credits = new ArrayList<>();
  final boolean deducts;
  final boolean limits;
  final Office office;

  private final Random random;
  private final long origin;
  private final List<LocalTime> starts = new ArrayList<>();

  RandomMonth(long seed, Planning planning) {
    this.planning = planning;
    random = new Random(seed);
    first = LocalDate.of(2024, random.nextBoolean() ? 3 : 10, 12);
    origin = first.minusDays(4).atStartOfDay(BERLIN).toEpochSecond() / 60;
    deducts = random.nextBoolean();
    limits = random.nextBoolean();
    office =
        (switch (planning) {
              case FIXED_HOURS -> Office.planningBreaks(schedule());
              case FLEXITIME, FLEXITIME_FOR_PART_TIMER -> flexitime();
              case WEEKLY_HOURS -> weeklyHours();
            })
            .recording(work())
            .requesting(requests());
    office.schedule = office.schedule.withPeriod(new DateRange(first, first.plusDays(DAYS - 1)));
    office.deducting(deducts ? new BreakStep[] {BreakStep.of(6, 30)} : new BreakStep[0]);
    if (limits) {
      office.with(
          old ->
              old.with(old.counting().withLimits(Duration.ofMinutes(15), Duration.ofMinutes(60))));
    }
    plan.sort(Comparator.comparingInt(Stretch::from));
    records.sort(Comparator.comparingInt(Stretch::from).thenComparingInt(Stretch::to));
    Collections.reverse(leave);
    leave.sort(Comparator.comparing(off -> off.kind() != Figure.SICKNESS));
  }

  ZonedDateTime clockAt(int minute) {
    return Instant.ofEpochSecond((origin + minute) * 60).atZone(BERLIN);
  }

  /** A second row follows the first after a gap, or overlaps it. */
  private String schedule() {
    List<String> rows = new ArrayList<>();
    LocalTime from = LocalTime.MIN.plusMinutes(10 + 30L * random.nextInt(48));
    for (int count = 1 + random.nextInt(2); rows.size() < count; ) {
      int length = 30 * (6 + random.nextInt(count == 1 ? 14 : 6));
      int pause = 15 * random.nextInt(4);
      boolean daily = random.nextBoolean();
      rows.add(
          "A,"
              + from
              + ","
              + from.plusMinutes(length)
              + (daily ? ",Mon-Sun," : ",Mon-Fri,")
              + pause);
      for (int day = -3; day < DAYS + 3; day++) {
        LocalDateTime start = first.plusDays(day).atTime(from);
        if (daily || start.getDayOfWeek().getValue() <= 5) {
          plan.add(stretch(start, length, day, pause));
        }
      }
      starts.add(from);
      from = from.plusMinutes(length + 30L * (random.nextInt(6) - 2));
    }
    return String.join("\n", rows);
  }

  /**
   * A frame of 10 to 16 hours at any time of day. The part-timer owes half, and has no core time.
   */
  private Office flexitime() {
    LocalTime from = LocalTime.MIN.plusMinutes(10 + 30L * random.nextInt(48));
    int length = 30 * (20 + random.nextInt(13));
    int target = 360 + 6 * random.nextInt(21);
    int pause = 15 * random.nextInt(3);
    int coreStart = 30 * random.nextInt(8);
    int core = random.nextInt(4) == 0 ? 0 : 360;
    boolean half = planning == Planning.FLEXITIME_FOR_PART_TIMER;
    for (int day = -3; day < DAYS + 3; day++) {
      LocalDateTime start = first.plusDays(day).atTime(from);
      if (start.getDayOfWeek() != DayOfWeek.WEDNESDAY) {
        Stretch frame = stretch(start, length, day, pause);
        plan.add(frame);
        targets.put(
            day,
            new Target(
                half ? target / 2 : target,
                frame,
                stretch(start.plusMinutes(coreStart), half ? 0 : core, day, 0)));
      }
    }
    starts.add(from.plusMinutes(60));
    Office flexible =
        new Office()
            .table(
                Slot.INTERVALS,
                "Group,From,To,Days,Break,Target,Core from,Core to\n"
                    + String.join(
                        ",",
                        "A",
                        from.toString(),
                        from.plusMinutes(length).toString(),
                        "Thu-Tue",
                        Integer.toString(pause),
                        hours(target),
                        core == 0
                            ? ","
                            : from.plusMinutes(coreStart)
                                + ","
                                + from.plusMinutes(coreStart + core)));
    return half ? staffed(flexible, "Ada," + hours(3 * target) + ",,") : flexible;
  }

  /** The contract changes in the middle of the month. */
  private Office weeklyHours() {
    int before = 240 + 6 * random.nextInt(50);
    int after = 240 + 6 * random.nextInt(50);
    int change = 5 + random.nextInt(15);
    for (int day = -3; day < DAYS + 3; day++) {
      LocalDateTime midnight = first.plusDays(day).atStartOfDay();
      int weekday = midnight.getDayOfWeek().getValue();
      if (day < change ? weekday <= 5 : weekday >= 4) {
        targets.put(
            day,
            new Target(
                day < change ? before : after,
                stretch(midnight, 24 * 60, day, 0),
                stretch(midnight, 0, day, 0)));
      }
    }
    starts.add(LocalTime.MIN.plusMinutes(10 + 30L * random.nextInt(48)));
    return staffed(
        new Office(),
        "Ada,"
            + hours(5 * before)
            + ",,\nAda,"
            + hours(4 * after)
            + ",Thu-Sun,"
            + first.plusDays(change));
  }

  private static Office staffed(Office office, String rows) {
    return office
        .table(Slot.STAFF, "Who,Weekly hours,Working days,Valid from\n" + rows)
        .with(old -> old.with(new StaffColumns(List.of(Office.ref("Who")), List.of(), null, null)));
  }

  private static String hours(int minutes) {
    return minutes / 60 + " h " + minutes % 60 + " min";
  }

  private String[] work() {
    List<String> rows = new ArrayList<>();
    for (int day = 0; day < DAYS; day++) {
      LocalDateTime from =
          first.plusDays(day).atTime(starts.get(0)).plusMinutes(10L * (random.nextInt(24) - 12));
      for (int count = day == 0 ? 1 : random.nextInt(3); count > 0; count--) {
        int length = 130 + 10 * random.nextInt(45);
        int pause = 15 * random.nextInt(4) * random.nextInt(2);
        records.add(
            stretch(from, length, (int) ChronoUnit.DAYS.between(first, from.toLocalDate()), pause));
        rows.add(text(from, length) + "," + pause + ",Work");
        if (random.nextInt(4) == 0) {
          LocalDateTime start = from.plusMinutes(10L * random.nextInt(length / 10 + 1));
          Stretch timed = stretch(start, 20, day, 0);
          if (timed.to() - timed.from() == 20) {
            timedBreaks.add(timed);
            rows.add(text(start, 20) + ",,Break");
          }
        }
        from = from.plusMinutes(length + 10L * (random.nextInt(12) - 2));
      }
    }
    return rows.toArray(String[]::new);
  }

  private String requests() {
    List<String> rows = new ArrayList<>();
    for (int day = 0; day < DAYS; day++) {
      Figure kind = KINDS.get(random.nextInt(KINDS.size()));
      String type = "Ada," + TYPES.get(kind) + ",";
      LocalDate date = first.plusDays(day);
      switch (random.nextInt(10)) {
        case 0 -> {
          int last = day + 1 + random.nextInt(2);
          leave.add(new Off(kind, day, last, 0, MINUTES));
          rows.add(type + date + "," + first.plusDays(last) + ",Approved,,");
        }
        case 1, 2 -> {
          LocalDateTime from = date.atTime(starts.get(0).plusMinutes(120L * random.nextInt(3)));
          int length = 90 + 30 * random.nextInt(8);
          Stretch off = stretch(from, length, day, 0);
          leave.add(new Off(kind, -DAYS, 2 * DAYS, off.from(), off.to()));
          rows.add(type + text(from, length) + ",Approved,,");
        }
        case 3, 4 -> {
          int hours = random.nextInt(4);
          credits.add(new Credit(kind, day, 60 * hours));
          rows.add(
              type + date + "," + date + (hours == 0 ? ",Approved,0.5," : ",Approved,," + hours));
        }
        case 5 -> rows.add(type + date + "," + date + ",Pending,,");
        case 6 -> rows.add("Ada,Unexcused absence," + date + "," + date + ",Approved,,");
        default -> {}
      }
    }
    Collections.shuffle(rows, random);
    return String.join("\n", rows);
  }

  private Stretch stretch(LocalDateTime from, int length, int day, int pause) {
    return new Stretch(minuteOf(from), minuteOf(from.plusMinutes(length)), day, length, pause);
  }

  private int minuteOf(LocalDateTime time) {
    ZoneOffsetTransition change = BERLIN.getRules().getTransition(time);
    long second =
        change != null && change.isGap()
            ? change.toEpochSecond()
            : time.atZone(BERLIN).toEpochSecond();
    return (int) (second / 60 - origin);
  }

  private static String text(LocalDateTime from, int length) {
    return (from + "," + from.plusMinutes(length)).replace('T', ' ');
  }
}
