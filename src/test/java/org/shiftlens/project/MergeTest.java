package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.export.Team;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.settings.Slot;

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
}
