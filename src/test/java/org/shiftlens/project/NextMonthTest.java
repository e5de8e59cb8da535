package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.LeaveDetails;
import org.shiftlens.cli.CliRun;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;

/** What a project keeps when its table changes, and what a guess leaves alone. */
class NextMonthTest {
  private static final String ROW = "\nAda,2026-05-04,08:00,16:00";
  private static final Meanings MEANINGS =
      new Meanings(List.of(new Meanings.OfType("ZA", TimeKind.ACCOUNT)), List.of(), List.of());
  private static final RecordDetails DETAILS =
      new RecordDetails(
          List.of(Automatic.NONE),
          List.of(),
          new ColumnRef("Code"),
          List.of(),
          null,
          RecordDetails.Clock.TWELVE,
          Duration.ofHours(20),
          MEANINGS);
  private static final RecordColumns RECORDS =
      new RecordColumns(
          List.of(),
          Tables.refs("Who"),
          new SpanColumns(new ColumnRef("B"), new ColumnRef("A"), new ColumnRef("Day"), null, null),
          null,
          DETAILS);
  private static final Project SAVED =
      Project.empty()
          .withRecords(RECORDS)
          .withAttendance(
              AttendanceOptions.DEFAULT.with(Breaks.NONE.withInput(Tables.refs("Rest"))));

  @Test
  void aMappingWithNoneFits() {
    assertThat(
            Mapping.adapt(
                    SAVED, Slot.INPUT, inputs(Slot.INPUT, "Who,Day,A,B,Code,Rest" + ROW + ",x,30"))
                .records())
        .isEqualTo(RECORDS);
  }

  @Test
  void aLostAutomaticColumnIsLeftToBeFoundAndTheRestStays() {
    Project adapted = Mapping.adapt(SAVED, Slot.INPUT, inputs(Slot.INPUT, "Who,Day,A,B" + ROW));

    assertThat(adapted.records())
        .isEqualTo(
            RECORDS.withDetails(
                DETAILS.withColumns(List.of(Automatic.NONE), List.of(), null, List.of(), null)));
    assertThat(adapted.attendance().breaks()).isEqualTo(Breaks.NONE);
  }

  @Test
  void anotherLayoutKeepsMeaningsAndTheLongestShiftButNotTheClock() {
    RecordColumns log =
        Mapping.adapt(SAVED, Slot.INPUT, inputs(Slot.INPUT, "Name,Time\nAda,2026-05-04 05:00"))
            .records();

    assertThat(log.punches()).isNotNull();
    assertThat(log.longestShift()).isEqualTo(Duration.ofHours(20));
    assertThat(log.details().meanings()).isEqualTo(MEANINGS);
    assertThat(log.details().clock()).isEqualTo(RecordDetails.Clock.AUTOMATIC);
  }

  @Test
  void aGuessKeepsEvenAMistypedColumnSoThatTheRunNamesIt() {
    Project typed = Project.empty().withRecords(RecordColumns.NONE.withDetails(DETAILS));

    RecordColumns guessed =
        Mapping.guess(typed, Slot.INPUT, inputs(Slot.INPUT, "Name,Date,In,Out" + ROW)).records();

    assertThat(guessed.details()).isEqualTo(DETAILS);
    assertThat(guessed.span().to()).isEqualTo(new ColumnRef("Out"));
  }

  @Test
  void aGuessFillsALeaveTableAroundItsNamedColumns() {
    LeaveDetails details =
        new LeaveDetails(
            null,
            List.of(),
            Tables.refs("Q"),
            null,
            LeaveDetails.AmountUnit.HOURS,
            LeaveDetails.EndMeans.AUTOMATIC);
    Project typed =
        Project.empty()
            .withAttendance(
                AttendanceOptions.DEFAULT.with(
                    new LeaveColumns(List.of(), new ColumnRef("Dal"), null, null, null, details)));

    LeaveColumns leave =
        Mapping.guess(
                typed,
                Slot.LEAVE,
                inputs(Slot.LEAVE, "Name,Data,Dal,Q\nAda,2026-04-20,2026-05-07,2"))
            .attendance()
            .leave();

    assertThat(leave)
        .isEqualTo(
            new LeaveColumns(Tables.refs("Name"), new ColumnRef("Dal"), null, null, null, details));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Entry/E-1/E-2/E-3",
        "Week/19/19/20",
        "KW/19/19/20",
        "Lfd. Nr./1/2/3",
        "Beleg/B-07/B-08/B-09",
        "ID/101/102/103",
        "Woche/KW 19/KW 19/KW 20"
      })
  void aRunningNumberIsNoPerson(String column) {
    List<String> cells = List.of(column.split("/"));
    String text =
        cells.get(0)
            + ",Date,In,Out"
            + IntStream.range(1, 4)
                .mapToObj(row -> "\n" + cells.get(row) + ",2026-05-0" + (row + 3) + ",08:00,16:00")
                .collect(Collectors.joining());

    assertThat(
            Mapping.guess(Project.empty(), Slot.INPUT, inputs(Slot.INPUT, text)).records().person())
        .isEmpty();
  }

  @Test
  void aSavedProjectRunsWithoutAColumnThatItCanDoWithout(@TempDir Path folder) throws IOException {
    Path records = Files.writeString(folder.resolve("june.csv"), "Who,Day,B,A" + ROW);
    Path plan = Files.writeString(folder.resolve("plan.csv"), "Day,From,To\nMon,09:00,12:00");
    Project project =
        Mapping.adapt(SAVED, Slot.INTERVALS, inputs(Slot.INTERVALS, Files.readString(plan)))
            .withSource(Slot.INTERVALS, new Source.OnDisk(List.of(plan), ImportChoices.AUTOMATIC))
            .withActive(AnalysisKind.ATTENDANCE);
    Path file = folder.resolve("month.shiftlens");
    ProjectFile.save(project, file);

    CliRun run = CliRun.of("run", file.toString(), "--input", records.toString());

    assertThat(run.err()).contains("june.csv lacks “Code”, “Rest”");
    assertThat(run.out()).contains("Ada,2026-05-04", "8.0000");
  }

  private static Inputs inputs(Slot slot, String text) {
    return new Inputs(Map.of(slot, Tables.of(slot.name(), text)), Zone.UTC);
  }
}
