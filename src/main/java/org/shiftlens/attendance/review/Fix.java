package org.shiftlens.attendance.review;

import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.work.Progress;

/** A way to settle findings. It only proposes corrections; whoever asked for it adds them. */
public sealed interface Fix {
  /** The kinds of leave that can be booked on a finding. */
  List<TimeKind> LEAVE =
      List.of(
          TimeKind.VACATION, TimeKind.SICKNESS, TimeKind.ACCOUNT, TimeKind.PAID, TimeKind.UNPAID);

  /** The corrections for one finding; none if it does not suit. */
  List<Correction> on(OpenFinding open, DayRows days);

  /**
   * What a fix does to some findings.
   *
   * @param suited how many of them it has corrections for
   */
  record Step(List<Correction> corrections, int suited) {}

  default Step onAll(List<OpenFinding> findings, DayRows days, Progress progress) {
    Set<Correction> corrections = new LinkedHashSet<>();
    int suited = 0;
    for (int index = 0; index < findings.size(); index++) {
      progress.report((double) index / findings.size());
      List<Correction> own = on(findings.get(index), days);
      corrections.addAll(own);
      suited += own.isEmpty() ? 0 : 1;
    }
    return new Step(List.copyOf(corrections), suited);
  }

  /** Supplies the planned time that the finding is about, and never more. */
  record Supply() implements Fix {
    @Override
    public List<Correction> on(OpenFinding open, DayRows days) {
      return new DayFixes(days, open).supplied();
    }
  }

  /** Books leave for the day of an absence, or for just the time that was missed. */
  record Book(TimeKind kind) implements Fix {
    @Override
    public List<Correction> on(OpenFinding open, DayRows days) {
      return new DayFixes(days, open).booked(kind);
    }
  }

  /** Excuses it. The hours stay. */
  record Excuse(String reason) implements Fix {
    @Override
    public List<Correction> on(OpenFinding open, DayRows days) {
      return List.of(
          Correction.excuse(
              days.people().key(open.person()),
              LocalDate.ofEpochDay(open.day()),
              open.finding(),
              reason));
    }
  }
}
