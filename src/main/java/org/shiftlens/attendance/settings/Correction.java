package org.shiftlens.attendance.settings;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/**
 * What a clerk has put right. It names a person and a time, never a row, so it outlives its source.
 *
 * @param person the cells of the person columns
 * @param time on the project's clock; for an excuse, the start of the day
 * @param until the end of supplied work or of leave, not included
 * @param finding what is excused
 * @param leave what is booked
 */
public record Correction(
    Kind kind,
    List<String> person,
    LocalDateTime time,
    @Nullable LocalDateTime until,
    @Nullable Finding finding,
    String note,
    @Nullable TimeOff leave) {
  private static final Texts TEXTS = Texts.of(Correction.class);
  private static final int LONGEST_WORK_HOURS = 72;
  private static final int LONGEST_LEAVE_YEARS = 2;

  /** What a correction does. */
  public enum Kind implements Choice {
    CLOCK_IN,
    CLOCK_OUT,
    WORK,
    STRIKE,
    EXCUSE,
    LEAVE;

    /** Whether it changes the records. */
    public boolean isOfRecords() {
      return this != EXCUSE && this != LEAVE;
    }
  }

  /** How much of its time a leave takes. */
  public enum Extent {
    DAYS,
    HALF_DAYS,
    TIMES
  }

  /** Booked leave. It counts as a row of a leave table would. */
  public record TimeOff(TimeKind kind, Extent extent) {}

  public Correction {
    person = List.copyOf(person);
  }

  public Correction(
      Kind kind,
      List<String> person,
      LocalDateTime time,
      @Nullable LocalDateTime until,
      @Nullable Finding finding,
      String note) {
    this(kind, person, time, until, finding, note, null);
  }

  public static Correction leave(List<String> person, DateRange days, TimeOff leave, String note) {
    return new Correction(
        Kind.LEAVE,
        person,
        days.first().atStartOfDay(),
        days.last().plusDays(1).atStartOfDay(),
        null,
        note,
        leave);
  }

  public static Correction excuse(
      List<String> person, LocalDate day, Finding finding, String note) {
    return new Correction(Kind.EXCUSE, person, day.atStartOfDay(), null, finding, note);
  }

  /** The instant of its time. */
  public long from(Zone zone) {
    return zone.toInstant(Millis.wallOf(time));
  }

  /** The instant of its end, which supplied work and leave have. */
  public long to(Zone zone) {
    return zone.toInstant(Millis.wallOf(Objects.requireNonNull(until)));
  }

  /** The dates from its start to its end. */
  public DateRange dates() {
    return new DateRange(
        time.toLocalDate(), (until == null ? time : until.minusNanos(1)).toLocalDate());
  }

  /** Why it cannot be applied, if so. */
  public Optional<String> fault() {
    if (kind == Kind.EXCUSE && finding == null) {
      return Optional.of(TEXTS.get("correction.noFinding"));
    }
    if (kind == Kind.WORK
        && (until == null
            || !until.isAfter(time)
            || until.isAfter(time.plusHours(LONGEST_WORK_HOURS)))) {
      return Optional.of(TEXTS.get("correction.badEnd", LONGEST_WORK_HOURS));
    }
    if (kind == Kind.LEAVE
        && (leave == null
            || !TimeKind.OF_LEAVE.contains(leave.kind())
            || until == null
            || !until.isAfter(time)
            || until.isAfter(time.plusYears(LONGEST_LEAVE_YEARS)))) {
      return Optional.of(TEXTS.get("correction.badLeave", LONGEST_LEAVE_YEARS));
    }
    return time.getYear() < 1900 || time.getYear() > 2999
        ? Optional.of(TEXTS.get("correction.badYear"))
        : Optional.empty();
  }

  /** What it does, such as "Clock-out supplied at 17:00". */
  public String summary() {
    if (kind == Kind.LEAVE && leave != null && until != null) {
      DateRange dates = dates();
      return TEXTS.get(
          "correction.LEAVE." + leave.extent(),
          leave.kind().label(),
          clock(time),
          clock(until),
          dates.dayCount(),
          DisplayText.range(dates));
    }
    return TEXTS.get(
        "correction." + kind,
        clock(time),
        until == null ? "" : clock(until),
        finding == null ? "" : finding.label());
  }

  /** The summary with the note. */
  public String describe() {
    return note.isBlank() ? summary() : TEXTS.get("correction.noted", summary(), note);
  }

  private static String clock(LocalDateTime time) {
    return DisplayText.time(Millis.timeOfDay(Millis.wallOf(time)));
  }

  public static Optional<String> faultIn(List<Correction> corrections) {
    return corrections.stream()
        .flatMap(
            each ->
                each.fault().map(fault -> String.join(" · ", each.person) + ": " + fault).stream())
        .findFirst();
  }
}
