package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.attendance.review.Fix;
import org.shiftlens.attendance.review.OpenFindings;
import org.shiftlens.attendance.review.Reasons;
import org.shiftlens.attendance.review.Review;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.attendance.totals.CorrectionLog;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class ReviewTest {
  private static final Fix SUPPLY = new Fix.Supply();
  private static final Fix SICK = new Fix.Book(TimeKind.SICKNESS);

  /** Keeps a run's steps from one to the next, as the window does. */
  private static final class Clerk {
    final Office office;
    final Memo memo = new Memo();
    final Deque<List<Correction>> history = new ArrayDeque<>();
    final Review review;

    Clerk(Office office) {
      this.office = office;
      review = new Review(queue());
    }

    OpenFindings queue() {
      memo.startRun();
      return new OpenFindings(
          new Attendance(office.records, office.schedule, office.options)
              .run(office.inputs(), memo, Progress.NONE)
              .listings(),
          OpenFindings.Filter.NONE);
    }

    Fix.Step apply(Fix fix) {
      Fix.Step step = fix.onAll(review.chosen(), review.queue().days(), Progress.NONE);
      history.push(office.options.corrections());
      set(
          Stream.concat(office.options.corrections().stream(), step.corrections().stream())
              .toList());
      return step;
    }

    void set(List<Correction> corrections) {
      office.with(old -> old.withCorrections(corrections));
      review.follow(queue());
    }

    List<String> said(Fix fix) {
      return apply(fix).corrections().stream().map(Correction::summary).toList();
    }

    String inHand() {
      return review
          .current()
          .map(
              open ->
                  LocalDate.ofEpochDay(open.day()).getDayOfMonth() + " " + open.finding().label())
          .orElse("none");
    }
  }

  private static Clerk week() {
    return new Clerk(
        Office.planning(Office.DAY)
            .working("4T09:00,4T15:00", "6T08:00,", "7T08:00,7T16:00", "8T08:30,8T16:00"));
  }

  @Test
  void goesThroughTheFindingsInTurn() {
    Clerk clerk = week();
    assertThat(clerk.review.queue().size()).isEqualTo(5);
    assertThat(clerk.said(new Fix.Excuse("Train"))).containsExactly("“Late” excused");
    assertThat(clerk.said(SICK)).containsExactly("Sickness booked from 15:00 to 16:00");
    assertThat(clerk.said(new Fix.Book(TimeKind.VACATION))).containsExactly("Vacation booked");
    assertThat(clerk.said(SUPPLY)).containsExactly("Clock-out supplied at 16:00");
    assertThat(clerk.said(SUPPLY)).containsExactly("Work supplied from 08:00 to 08:30");
    assertThat(clerk.inHand()).isEqualTo("none");
    assertThat(clerk.office.rows("Worked", "Sickness", "Vacation", "Balance"))
        .containsExactly("6,1,0,-1", "0,0,8,0", "8,0,0,0", "8,0,0,0", "8,0,0,0");
    assertThat(clerk.review.queue().listings().corrections().count(CorrectionLog.Status.APPLIED))
        .isEqualTo(5);
  }

  @Test
  void skippedOnesComeLastAndAnUndoneOneComesBack() {
    Clerk clerk = week();
    clerk.review.skip();
    clerk.review.goTo(4);
    clerk.apply(SUPPLY);
    assertThat(clerk.inHand()).isEqualTo("4 Left early");
    assertThat(clerk.review.skippedCount()).isEqualTo(1);
    clerk.set(clerk.history.pop());
    assertThat(clerk.inHand()).isEqualTo("8 Late");
    assertThat(clerk.office.options.corrections()).isEmpty();
  }

  @Test
  void aFixLeavesAloneTheChosenFindingsThatItDoesNotSuit() {
    Clerk clerk = week();
    clerk.review.chooseAll();
    assertThat(clerk.apply(SICK).suited()).isEqualTo(4);
    assertThat(clerk.review.queue().size()).isEqualTo(1);
    assertThat(clerk.inHand()).isEqualTo("6 Incomplete");
  }

  @Test
  void aFindingThatAFixUncoversComesNext() {
    Clerk clerk = new Clerk(Office.planning(Office.DAY).working("4T08:20,", "5T09:00,5T16:00"));
    clerk.apply(SUPPLY);
    assertThat(clerk.inHand()).isEqualTo("4 Late");
  }

  private static Office flexitime() {
    return new Office()
        .table(
            Slot.INTERVALS,
            "Group,From,To,Days,Target,Core from,Core to,Break\nA,06:00,20:00,Mon-Fri,7:42,09:00,15:00,30");
  }

  private static Office byContract() {
    return new Office()
        .table(Slot.STAFF, "Who,Weekly hours\nAda,35")
        .with(old -> old.with(new StaffColumns(Tables.refs("Who"), List.of(), null, null)));
  }

  @Test
  void withFlexitimeNoFixPassesTheTarget() {
    Clerk clerk = new Clerk(flexitime().working("4T09:30,4T19:00", "5T08:00,5T11:00"));
    assertThat(clerk.said(SUPPLY)).isEmpty();
    assertThat(clerk.said(SICK)).isEmpty();
    clerk.review.skip();
    clerk.apply(SICK);
    assertThat(clerk.office.rows("Sickness", "Balance", "Findings"))
        .containsExactly("0,1.8,Late", "4.7,0,");
  }

  static Stream<Office> daysThatLackPlannedTime() {
    Supplier<Office> withBreak = () -> Office.planningBreaks("A,08:00,16:30,Mon-Fri,30");
    return Stream.of(
            Office.planning(Office.SPLIT_DAY).working("1T08:00,1T12:00"),
            Office.planning(Office.SPLIT_DAY).punching("4T08:00"),
            Office.planning(Office.SPLIT_DAY).punching("4T08:00", "4T12:00", "4T17:00"),
            Office.planning(Office.SPLIT_DAY).punching("4T08:00,in", "4T13:00,in", "4T17:00,out"),
            Office.planning(Office.NIGHT).punching("4T22:00", "6T22:00", "7T06:00"),
            Office.planning(Office.DAY).working(",4T16:00", "5T08:00,5T16:00"),
            Office.planning(Office.DAY).working("4T08:00,oops", "5T08:00,5T16:00"),
            Office.planning(Office.DAY).working("4T08:00,4T10:00", "4T11:00,4T16:00"),
            Office.planning(Office.DAY).working("1T08:00,1T16:00").deducting(BreakStep.of(6, 30)),
            Office.planning(Office.DAY)
                .working("1T08:00,1T16:00")
                .onLeave("Ada,Vacation,4T08:00,4T11:00"),
            withBreak.get().working("1T08:00,1T16:00"),
            withBreak.get().punching("4T08:00"),
            withBreak.get().punching("4T16:30"),
            flexitime().working("1T08:00,1T16:00"),
            flexitime().punching("4T07:10"),
            flexitime().punching("4T16:40"),
            flexitime().punching("4T07:00", "4T11:00", "4T11:30"),
            flexitime().recording("4T08:00,,20,Work"),
            flexitime().working("1T08:00,1T16:00").deducting(BreakStep.of(6, 45)),
            byContract().working("1T08:00,1T16:00"),
            byContract().working("4T09:15,").deducting(BreakStep.of(6, 30)),
            withBreak.get().punching("4T08:00", "4T12:00", "4T16:30"),
            withBreak.get().punching("4T08:00", "4T12:00", "4T12:30"),
            Office.planning(Office.SPLIT_DAY).punching("4T08:00", "4T13:00", "4T17:00"),
            withBreak.get().recording("4T08:00,,30,Work"),
            withBreak.get().working("4T08:00,4T12:00", "4T14:00,4T16:30"))
        .map(office -> office.during(4, 4));
  }

  @ParameterizedTest
  @MethodSource("daysThatLackPlannedTime")
  void supplyingThePlannedTimeLeavesNoBalance(Office office) {
    Clerk clerk = new Clerk(office);
    assertThat(clerk.review.current()).isPresent();
    for (int step = 0; step < 2 && clerk.review.current().isPresent(); step++) {
      clerk.apply(SUPPLY);
    }
    assertThat(office.rows("Balance", "Findings"))
        .as(office.options.corrections().toString())
        .containsExactly("0,");
  }

  @Test
  void bookedLeaveLeavesTheOtherHalfOfTheDayAsItIs() {
    Clerk clerk =
        new Clerk(
            Office.planning(Office.DAY)
                .working("1T08:00,1T16:00")
                .requesting("Ada,Vacation,4T,4T,Approved,0.5,")
                .during(4, 4));
    assertThat(clerk.said(SUPPLY)).isEmpty();
    clerk.apply(SICK);
    assertThat(clerk.office.rows("Vacation", "Sickness", "Findings")).containsExactly("4,4,");
  }

  @Test
  void bookedLeaveOutlivesEveryLeaveTable() {
    Office office =
        Office.planning(Office.DAY)
            .working("4T08:00,4T16:00")
            .during(7, 11)
            .corrected(
                Correction.leave(
                    List.of("Ada"),
                    new DateRange(LocalDate.of(2024, 3, 8), LocalDate.of(2024, 4, 2)),
                    new Correction.TimeOff(TimeKind.VACATION, Correction.Extent.DAYS),
                    ""));
    assertThat(office.rows("Vacation", "Sickness")).containsExactly("0,0", "8,0", "8,0");
    assertThat(office.onLeave("Ada,Sick,7T,8T").rows("Vacation", "Sickness"))
        .containsExactly("0,8", "0,8", "8,0");
  }

  @Test
  void theClerksOwnLatestReasonFollowsTheUsualOnes() {
    List<Correction> given =
        Stream.of("Snow", "Doctor’s appointment")
            .map(
                note ->
                    Correction.excuse(List.of("Ada"), LocalDate.of(2024, 3, 4), Finding.LATE, note))
            .toList();
    assertThat(Reasons.of(Set.of(Finding.LATE), given))
        .containsExactly(
            "Agreed with the manager",
            "Traffic or public transport",
            "Doctor’s appointment",
            "Snow");
    assertThat(Reasons.of(Set.of(Finding.GAP), given)).hasSize(3);
  }
}
