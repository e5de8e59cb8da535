package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.export.Team;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DateRange;

class MergeTest {
  private static final Correction OURS = Team.excuse("Ada", "2024-04-02", "Ours");
  private static final Correction THEIRS = Team.excuse("Bob", "2024-04-02", "Theirs");

  @TempDir Path folder;
  private Project base;

  @BeforeEach
  void openTheTeam() throws IOException {
    base = ProjectFile.open(Team.saveIn(folder));
  }

  @Test
  void correctionsThatEitherAddedStayAndThoseThatEitherRemovedGo() {
    List<Correction> old = base.attendance().corrections();
    Correction both = Team.excuse("Cyd", "2024-04-02", "Both");
    Merge merge =
        Merge.of(
            base,
            with(old.get(0), old.get(1), OURS, both),
            with(old.get(0), old.get(2), both, THEIRS));
    assertThat(merge).isEqualTo(new Merge(with(old.get(0), OURS, both, THEIRS), 1, 1, false));
  }

  @Test
  void settingsAndTablesThatOneSideChangedAreKept() {
    Source leave = new Source.InProject("Leave", "Who\tFrom", ImportChoices.AUTOMATIC);
    Project ours = base.withZone(ZoneId.of("Europe/Vienna")).withSource(Slot.LEAVE, leave);
    Project theirs =
        base.withSource(Slot.INTERVALS, null)
            .withSource(Slot.STAFF, leave)
            .withAttendance(base.attendance().withList(ListBy.WEEK))
            .withActive(AnalysisKind.JOIN);
    assertThat(Merge.of(base, ours, theirs))
        .isEqualTo(
            new Merge(
                theirs
                    .withZone(ours.zone())
                    .withSource(Slot.LEAVE, leave)
                    .withActive(ours.active()),
                0,
                0,
                false));
  }

  @Test
  void whatBothChangedClashes() {
    Project ours =
        base.withSource(
            Slot.INTERVALS, new Source.InProject("Plan", "From", ImportChoices.AUTOMATIC));
    assertThat(Merge.of(base, ours, base.withSource(Slot.INTERVALS, null)))
        .isEqualTo(new Merge(ours, 0, 0, true));
  }

  @Test
  void theAnalysisInViewIsNoChange() {
    assertThat(Merge.areAlike(base, base.withActive(AnalysisKind.JOIN))).isTrue();
    assertThat(Merge.areAlike(base, Team.corrected(base, OURS))).isFalse();
  }

  private Project with(Correction... corrections) {
    return base.withAttendance(base.attendance().withCorrections(List.of(corrections)));
  }

  @Test
  void closedMonthsStayWhateverTheOtherSideChanged() {
    Project closed = base.withClosed(months("Grace", 2));
    Project edited =
        Team.corrected(base, OURS)
            .withAccounts(
                new AccountSettings(
                    AccountColumns.NONE, Duration.ofHours(40), List.of(), List.of()));
    Project both = edited.withClosed(months("Grace", 2));
    assertThat(Merge.of(base, edited, closed)).isEqualTo(new Merge(both, 0, 0, false));
    assertThat(Merge.of(base, closed, edited)).isEqualTo(new Merge(both, 1, 0, false));
    assertThat(Merge.of(closed, both, base).project()).isEqualTo(edited);
  }

  @Test
  void whereBothClosedMonthsThoseThatReachFurtherStandOrElseTheSavedOnes() {
    Project saved = base.withClosed(months("Grace", 2));
    assertThat(Merge.of(base, base.withClosed(months("Alan", 2)), saved))
        .isEqualTo(new Merge(saved, 0, 0, true));
    assertThat(Merge.of(base.withClosed(months("Grace", 1)), base, saved))
        .isEqualTo(new Merge(saved, 0, 0, true));
    assertThat(Merge.of(base, saved, base.withClosed(months("Alan", 1))))
        .isEqualTo(new Merge(saved, 0, 0, true));
  }

  @Test
  void bookingsOfBothSidesStayEvenWhereTwoAreAlike() {
    Booking paid = new Booking(List.of("Ada"), LocalDate.of(2024, 4, 2), Duration.ofHours(-2), "");
    Booking travel = new Booking(List.of("Bob"), LocalDate.of(2024, 4, 2), Duration.ofHours(1), "");
    Function<List<Booking>, Project> with =
        entered -> base.withAccounts(base.accounts().withEntered(entered));
    assertThat(
            Merge.of(
                with.apply(List.of(paid)),
                with.apply(List.of(paid, travel)),
                with.apply(List.of(paid, paid))))
        .isEqualTo(new Merge(with.apply(List.of(paid, travel, paid)), 0, 0, false));
  }

  private static List<ClosedMonth> months(String by, int count) {
    return IntStream.range(0, count)
        .mapToObj(YearMonth.of(2024, 2)::plusMonths)
        .map(
            month ->
                new ClosedMonth(
                    month,
                    new Signature(by, LocalDate.of(2024, 4, 1)),
                    0,
                    null,
                    DateRange.of(month),
                    DateRange.of(month),
                    List.of(),
                    List.of()))
        .toList();
  }
}
