package org.shiftlens.project;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.Comparison;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.join.TemporalJoin;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.roster.RosterOptions;
import org.shiftlens.roster.Rostering;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.timeliness.Timeliness;

/**
 * Everything the user has chosen: the sources, and the settings of every analysis. The comparison
 * and attendance share their tables, and so share {@code records} and {@code schedule}.
 */
public record Project(
    ZoneId zone,
    AnalysisKind active,
    Map<Slot, Source> sources,
    RecordColumns records,
    ScheduleSettings schedule,
    CompareOptions compare,
    AttendanceOptions attendance,
    TemporalJoin join,
    Timeliness timeliness,
    RosterOptions roster) {
  public Project {
    sources = Map.copyOf(sources);
  }

  /** In the computer's zone. */
  public static Project empty() {
    return new Project(
        ZoneId.systemDefault(),
        AnalysisKind.COMPARE,
        Map.of(),
        RecordColumns.NONE,
        ScheduleSettings.DEFAULT,
        CompareOptions.DEFAULT,
        AttendanceOptions.DEFAULT,
        TemporalJoin.DEFAULT,
        Timeliness.DEFAULT,
        RosterOptions.DEFAULT);
  }

  public Analysis analysis() {
    return switch (active) {
      case COMPARE -> new Comparison(records, schedule, compare);
      case ATTENDANCE -> new Attendance(records, schedule, attendance);
      case ROSTER -> new Rostering(records, schedule, attendance, roster);
      case JOIN -> join;
      case TIMELINESS -> timeliness;
    };
  }

  /** With no source in that slot if {@code source} is null. */
  public Project withSource(Slot slot, @Nullable Source source) {
    Map<Slot, Source> changed = new HashMap<>(sources);
    changed.compute(slot, (same, old) -> source);
    return new Project(
        zone, active, changed, records, schedule, compare, attendance, join, timeliness, roster);
  }

  public Project withZone(ZoneId zone) {
    return new Project(
        zone, active, sources, records, schedule, compare, attendance, join, timeliness, roster);
  }

  public Project withActive(AnalysisKind active) {
    return new Project(
        zone, active, sources, records, schedule, compare, attendance, join, timeliness, roster);
  }

  public Project withRecords(RecordColumns records) {
    return Refit.replacing(this, records);
  }

  public Project withSchedule(ScheduleSettings schedule) {
    return Refit.replacing(this, schedule);
  }

  public Project withCompare(CompareOptions compare) {
    return Refit.replacing(this, compare);
  }

  public Project withAttendance(AttendanceOptions attendance) {
    return Refit.replacing(this, attendance);
  }

  public Project withJoin(TemporalJoin join) {
    return Refit.replacing(this, join);
  }

  public Project withTimeliness(Timeliness timeliness) {
    return Refit.replacing(this, timeliness);
  }

  public Project withRoster(RosterOptions roster) {
    return Refit.replacing(this, roster);
  }

  public PaySettings pay() {
    return attendance.pay();
  }

  public Project withPay(PaySettings pay) {
    return Refit.replacing(this, pay);
  }

  public AccountSettings accounts() {
    return attendance.accounts();
  }

  public Project withAccounts(AccountSettings accounts) {
    return Refit.replacing(this, accounts);
  }

  public Project withClosed(List<ClosedMonth> closed) {
    return withAccounts(accounts().withClosed(closed));
  }

  /** With other files in a slot, which are read as its last ones were. */
  public Project withFiles(Slot slot, List<Path> files) {
    return withSource(
        slot,
        new Source.OnDisk(
            files,
            sources.get(slot) instanceof Source.OnDisk own
                ? own.choices().forOtherContent()
                : ImportChoices.AUTOMATIC));
  }
}
