package org.shiftlens.scheduleedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.scheduleedit.Tables.HEADER;
import static org.shiftlens.scheduleedit.Tables.group;
import static org.shiftlens.scheduleedit.Tables.lines;
import static org.shiftlens.scheduleedit.Tables.read;
import static org.shiftlens.scheduleedit.Tables.table;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shiftlens.analysis.Totals;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.Comparison;
import org.shiftlens.guess.Guess;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

class GroupTotalsTest {
  /** From Monday to Wednesday. Ada changes to the late group on Tuesday, and is absent after. */
  private static final Table RECORDS =
      table(
          """
          Employee,Group,Project,From,To
          Ada,A,P,2024-03-04 06:00,2024-03-04 13:00
          Ben,B,P,2024-03-04 14:00,2024-03-04 22:00
          Cy,A,P,2024-03-04 06:00,2024-03-04 14:00
          Ada,B,P,2024-03-05 13:00,2024-03-05 22:00
          Ben,B,Q,2024-03-06 14:00,2024-03-06 22:00
          """);

  private static final Table TODAY =
      table(HEADER + "A,6:00,14:00,x,x,x,,,,,\nB,14:00,22:00,x,x,x,,,,,\n");
  private static final List<ColumnRef> GROUP = List.of(new ColumnRef("Group"));
  private static final ScheduleColumns COLUMNS = Guess.schedule(TODAY).withIdentifiers(GROUP);
  private static final Comparison COMPARISON =
      new Comparison(
          Guess.records(RECORDS).withIdentifiers(GROUP),
          ScheduleSettings.DEFAULT.withColumns(COLUMNS),
          CompareOptions.DEFAULT.withLanes(List.of(new ColumnRef("Employee"))));

  private static List<Long> hoursOf(Totals totals) {
    return totals.figures().stream()
        .map(total -> ((Cell.Elapsed) total.value()).millis() / Millis.HOUR)
        .toList();
  }

  private static Inputs inputs(Table proposed) {
    return new Inputs(
        Map.of(Slot.INPUT, RECORDS, Slot.INTERVALS, TODAY, Slot.PROPOSED, proposed), Zone.UTC);
  }

  @Test
  void somebodyWhoChangesGroupIsMissingInOneAtATime() {
    GroupTotals totals = GroupTotals.ofToday(COMPARISON, inputs(TODAY), Progress.NONE);
    assertThat(hoursOf(totals.shareOf(group("A")))).containsExactly(15L, 17L, 0L);
    assertThat(hoursOf(totals.shareOf(group("b")))).containsExactly(24L, 16L, 1L);
    assertThat(hoursOf(totals.all())).containsExactly(39L, 33L, 1L);
  }

  @Test
  void aProposedTableInAnotherLayoutIsGuessed() {
    Table proposed = table("Plan,Day,Start,End\nA,Mon,6:00,13:00\nB,Mon-Wed,13:00,22:00\n");
    GroupTotals totals = GroupTotals.ofProposed(COMPARISON, inputs(proposed), Progress.NONE);
    assertThat(hoursOf(totals.all())).containsExactly(39L, 20L, 1L);
  }

  @Test
  void aProposedTableKeepsTodaysColumnsAndMayAddHolidays() {
    Table today = table("Group,Begin,A,B,Mon,Tue,Wed,Thu,Fri,Sat,Sun\nX,1:00,8:00,9:00,x,,,,,,\n");
    Table proposed =
        table("Group,Begin,A,B,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\nX,1:00,8:00,9:00,x,,,,,,,x\n");
    ScheduleColumns chosen =
        new ScheduleColumns(
            GROUP,
            new ColumnRef("A"),
            new ColumnRef("B"),
            Guess.schedule(today).weekdays(),
            null,
            Rotation.NONE);
    ScheduleColumns columns = WeekColumns.ofProposed(chosen, today, proposed);
    assertThat(columns.from()).isEqualTo(new ColumnRef("A"));
    assertThat(columns.weekdays()).hasSize(8);
  }

  @Test
  void aProposedTableWithoutTheIdentifierIsRefused() {
    Table proposed = table("Day,Start,End\nMon,6:00,13:00\n");
    assertThatThrownBy(() -> WeekColumns.ofProposed(COLUMNS, TODAY, proposed))
        .hasMessageContaining("“Group”");
  }

  @Test
  void aTemplateGivesEachGroupOfTheRecordsItsNearestShift() {
    List<Staffing> offers =
        Staffing.offersIn(RECORDS, Guess.records(RECORDS), Zone.UTC, Progress.NONE);
    assertThat(offers)
        .extracting(offer -> offer.columns().toString())
        .containsExactly("[Group]", "[Employee]");
    assertThat(lines(Template.THREE_SHIFTS.make(offers.get(0), true).cells()))
        .containsExactly("A|06:00|14:00|x|x|x|x|x|||", "B|14:00|22:00|x|x|x|x|x|||");
  }

  @Test
  void withoutRecordsATemplatesShiftsAreItsGroups() {
    Template.Made made = Template.THREE_SHIFTS.make(Staffing.NONE, false);
    assertThat(IntervalSheet.of(read(made.cells()), made.columns()).groups())
        .containsExactly(group("Early"), group("Late"), group("Night"));
  }
}
