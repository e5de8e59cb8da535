package org.shiftlens.timeliness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class TimelinessTest {
  private static final Zone BERLIN = Zone.of(ZoneId.of("Europe/Berlin"));

  private static Check check(String name, String allowed) {
    return new Check(name, new ColumnRef("Start"), new ColumnRef("End"), allowed);
  }

  private static Inputs inputs(String rows) {
    return new Inputs(Map.of(Slot.CHECKED, Tables.of("notes.csv", "Start,End\n" + rows)), BERLIN);
  }

  private static Outcome run(String rows, @Nullable EarlierEnd earlierEnd, Check... checks) {
    return new Timeliness(List.of(checks), earlierEnd, true, List.of())
        .run(inputs(rows), new Memo(), Progress.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "2024-03-04, 2024-03-07, 3 days, true, 3",
    "2024-03-04, 2024-03-08, 3 days, false, 4",
    "2024-03-04, 2024-03-01, 0 days, true, -3",
    "2024-10-25, 2024-10-28, 3 days, true, 3",
    "2024-10-25, 2024-10-28, 72 hours, false, 3",
    "2024-01-31, 2024-02-29, 1 month, true, 29",
    "2024-01-31, 2024-03-01, 1 month, false, 30",
    "2024-03-04, 2024-03-07 00:00:00.001, 3 days, false, 72.0000",
    "2024-03-31 01:40, 2024-03-31 03:10, 30 min, true, 0.5000",
    "1965-03-04 10:00, 1965-03-06 09:00, 1 day, false, 47.0000",
    "08:00, 08:15, 15 min, true, 0.2500",
    "08:00, 08:15:01, 15 min, false, 0.2503",
    "1899-12-30 08:00, 24:00, 1 day, true, 16.0000"
  })
  void anEndUpToTheAllowanceIsOnTime(
      String start, String end, String allowed, String verdict, String difference) {
    assertThat(Tables.lines(run(start + "," + end, null, check("", allowed)).table(), "#3", "#4"))
        .containsExactly(verdict + "," + difference);
  }

  @ParameterizedTest
  @CsvSource({
    "2024-03-04, 1900-01-01",
    "2024-03-04, 1899-12-30",
    "2024-03-04, 0001-01-01",
    "2024-03-04, 9999-12-31",
    "2024-03-04, 9999-12-31 23:59",
    "1970-01-01, 2024-03-04"
  })
  void aPlaceholderDateIsNeitherOnTimeNorLate(String start, String end) {
    Outcome outcome = run("2024-03-04,2024-03-05\n" + start + "," + end, null, check("", "3 days"));
    assertThat(Tables.lines(outcome.table(), "#3")).containsExactly("true", "");
    assertThat(outcome.badRecords()).hasSize(1);
  }

  @Test
  void theUserChoosesWhatAnEarlierTimeOfDayMeans() {
    String rows = "08:00,08:10\n23:50,00:20";
    Check check = check("Punctual", "15 min");
    assertThatThrownBy(() -> run(rows, null, check))
        .hasMessageContaining("notes.csv, row 3 goes from 23:50 to 00:20");
    assertThat(
            Tables.lines(
                run(rows, EarlierEnd.EARLY, check).table(), "Punctual", "Hours (Punctual)"))
        .containsExactly("true,0.1667", "true,-23.5000");
    assertThat(
            Tables.lines(
                run(rows, EarlierEnd.NEXT_DAY, check).table(), "Punctual", "Hours (Punctual)"))
        .containsExactly("true,0.1667", "false,0.5000");
  }

  @Test
  void theNextDayNeverMovesADatedEnd() {
    Outcome outcome =
        run("2024-03-04 23:50,2024-03-04 00:20", EarlierEnd.NEXT_DAY, check("", "15 min"));
    assertThat(Tables.lines(outcome.table(), "On time")).containsExactly("true");
    assertThat(outcome.advice())
        .singleElement()
        .extracting(SettingIssue::message)
        .asString()
        .contains("ends before it starts", "row 2");
  }

  @Test
  void emptyAndUnreadableCellsAreNeverLate() {
    Outcome outcome =
        run(
            """
            2024-03-04,2024-03-05
            2024-03-04,2024-03-09
            2024-03-04,
            2024-03-04,soon
            unknown,08:00
            """,
            null,
            check("Three", "P3D"),
            check("Three", "P1W"));
    assertThat(Tables.lines(outcome.table(), "Three", "Three (2)"))
        .containsExactly("true,true", "false,true", ",", ",", ",");
    assertThat(outcome.badRecords()).extracting(Problem::value).containsExactly("soon", "unknown");
    assertThat(IntStream.range(0, 5).filter(row -> outcome.shadeOf(row).isPresent()))
        .containsExactly(1);
    assertThat(outcome.totals(Progress.NONE).figures())
        .extracting(total -> total.value().text())
        .containsExactly("1 of 2 on time (50%)", "2 of 2 on time (100%)");
    assertThat(outcome.totals(Progress.NONE).note())
        .isEqualTo("Not checked: 3 in “Three”, 3 in “Three (2)”");
  }

  @Test
  void oneLateRowInManyIsNotAHundredPercent() {
    Outcome outcome = run("08:00,08:00\n".repeat(5000) + "08:00,09:00", null, check("", "PT5M"));
    assertThat(outcome.totals(Progress.NONE).figures())
        .extracting(total -> total.value().text())
        .containsExactly("5000", "1", "99.9%");
  }

  @Test
  void refusesColumnsThatCannotBeCompared() {
    Check check = check("", "P3D");
    assertThatThrownBy(() -> run("2024-03-04,08:00", null, check))
        .hasMessageContaining("“End” holds times of day and “Start” holds dates");
    assertThatThrownBy(() -> run("Ada,08:00", null, check))
        .hasMessageContaining("Start: “Start” holds cells such as “Ada”");
    assertThatThrownBy(() -> run("08:00,08:00", null, check, check("", "3")))
        .isInstanceOfSatisfying(
            SettingsRefusal.class,
            refusal ->
                assertThat(refusal.issues())
                    .extracting(SettingIssue::setting)
                    .containsExactly(CheckPart.ALLOWED.of(1)));
    assertThat(Tables.lines(run("08:00,", null, check).table(), "On time")).containsExactly("");
  }

  @Test
  void theTimelineShowsHowFarPastItsAllowanceABarRuns() {
    Timeline timeline =
        run("2024-03-04,2024-03-11\n2024-03-05,", null, check("", "P3D"))
            .timeline(Progress.NONE)
            .orElseThrow();
    Lane late = timeline.lanes().get(0);
    assertThat(late.shade(Shade.ON_TIME).length()).isEqualTo(3 * Millis.DAY);
    assertThat(late.shade(Shade.LATE).length()).isEqualTo(4 * Millis.DAY);
    assertThat(timeline.lanes().get(1).upper().rows()).containsExactly(1);
    assertThat(timeline.lanes().get(1).lower().rows()).isEmpty();
    assertThat(timeline.days()).hasToString("2024-03-04..2024-03-11");
    assertThat(timeline.link().spotOf(1).orElseThrow().lane()).isEqualTo(1);
  }

  @Test
  void timesOfDayAreDrawnOnTheirRowsDate() {
    Table arrivals = Tables.of("arrivals", "Day,Start,End\n2024-03-04,23:50,00:20\n,08:00,08:01");
    Timeline timeline =
        new Timeliness(List.of(check("", "PT5M")), EarlierEnd.NEXT_DAY, false, List.of())
            .run(new Inputs(Map.of(Slot.CHECKED, arrivals), BERLIN), new Memo(), Progress.NONE)
            .timeline(Progress.NONE)
            .orElseThrow();
    assertThat(Instant.ofEpochMilli(timeline.link().spotOf(0).orElseThrow().to()))
        .isEqualTo("2024-03-04T23:20:00Z");
    assertThat(timeline.link().spotOf(1)).isEmpty();
  }

  @Test
  void guessesColumnsButNoAllowance() {
    assertThat(Timeliness.DEFAULT.adaptedTo(Slot.CHECKED, inputs("2024-03-04,2024-03-11")).checks())
        .containsExactly(check("", ""));
  }
}
