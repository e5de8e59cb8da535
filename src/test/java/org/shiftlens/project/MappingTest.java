package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class MappingTest {
  private static final Map<Slot, String> FILES =
      Map.of(
          Slot.INPUT, "Employee,From,To\nAda,2024-03-04 08:00,2024-03-04 16:00",
          Slot.INTERVALS,
              "Group,From,To,Days\nOffice,08:00,16:00,Mon-Fri\nShop,10:00,20:00,Mon-Sat",
          Slot.STAFF, "Employee,Team,Valid from\nAda,Office,2024-01-01\nBen,Shop,2024-01-01",
          Slot.ROSTER, "Employee,Date,From,To\nAda,2024-03-04,08:00,12:00");

  private final Map<Slot, Table> tables = new EnumMap<>(Slot.class);
  private Project project = Project.empty().withActive(AnalysisKind.ATTENDANCE);

  @ParameterizedTest
  @CsvSource({"INPUT,INTERVALS,STAFF", "INPUT,STAFF,INTERVALS", "STAFF,INTERVALS,INPUT"})
  void theStaffTableNamesTheScheduleIfTheRecordsDoNot(Slot first, Slot second, Slot third) {
    List.of(first, second, third).forEach(this::load);
    Table days = Result.compute(project, tables, new Memo(), Progress.NONE).outcome().table();
    assertThat(Tables.lines(days, "Employee", "Planned"))
        .containsExactly("Ada,8.0000", "Ben,10.0000");
  }

  @Test
  void tablesThatAreAllReadBeforeTheFirstGuessArePairedToo() {
    List<Slot> slots = List.of(Slot.INPUT, Slot.INTERVALS, Slot.STAFF);
    slots.forEach(slot -> tables.put(slot, Tables.of(slot.name(), FILES.get(slot))));
    slots.forEach(this::load);
    assertThat(project.attendance().staff().person()).isEqualTo(Tables.refs("Employee"));
    assertThat(project.schedule().columns().identifiers()).isEqualTo(Tables.refs("Group"));
  }

  @Test
  void identifiersThatTheUserClearedStayCleared() {
    List.of(Slot.INPUT, Slot.INTERVALS, Slot.STAFF).forEach(this::load);
    ScheduleSettings schedule = project.schedule();
    project =
        project.withSchedule(schedule.withColumns(schedule.columns().withIdentifiers(List.of())));
    load(Slot.INPUT);
    assertThat(project.schedule().columns().identifiers()).isEmpty();
  }

  @Test
  void guessingARostersColumnsKeepsItsScope() {
    RosterColumns.Scope chosen = RosterColumns.Scope.LISTED_DAYS;
    RosterColumns unmapped = new RosterColumns(List.of(), null, null, null, null, chosen);
    project = project.withAttendance(project.attendance().with(unmapped));
    load(Slot.ROSTER);
    assertThat(project.attendance().roster().from()).isEqualTo(new ColumnRef("From"));
    assertThat(project.attendance().roster().scope()).isEqualTo(chosen);
  }

  private void load(Slot slot) {
    tables.put(slot, Tables.of(slot.name(), FILES.get(slot)));
    project = Mapping.adapt(project, slot, new Inputs(tables, Zone.of(project.zone())));
  }
}
