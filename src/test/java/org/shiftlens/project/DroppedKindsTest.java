package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Progress;

class DroppedKindsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a | Name,Date,In,Out/Ada,2026-05-04,08:00,16:00 | INPUT | COMPARE
      a | Name,Time/Ada,2026-05-04 08:00/Ada,2026-05-04 16:00 | INPUT | ATTENDANCE
      Dienstplan Mai | Name,Datum,Von,Bis/Ada,04.05.2026,08:00,16:00 | ROSTER | ROSTER
      roster and timesheet | Name,Date,In,Out/Ada,2026-05-04,08:00,16:00 | |
      a | Name,Date,Shift/Ada,2026-05-04,E/Ada,2026-05-05,L | ROSTER | ROSTER
      a | Code,From,To/E,06:00,14:00 | SHIFTS | ATTENDANCE
      a | Name,Team/Ada,Office | STAFF | ATTENDANCE
      a | Name,Opening balance/Ada,12:30 | STAFF | ATTENDANCE
      a | Name,Eintritt,Urlaubsanspruch,Anfangssaldo/Ada,01.05.2020,30,2:30 | STAFF | ATTENDANCE
      a | Name,Vacation days/Ada,30 | STAFF | ATTENDANCE
      a | Name,Weekly hours,Working days/Ada,24,Mo-We | STAFF | ATTENDANCE
      a | Name,Wochenstunden,Von,Bis/Ada,38:30,01.01.2026,31.12.2026 | STAFF | ATTENDANCE
      a | Name,Date,In,Out,Weekly hours/Ada,2026-05-04,08:00,16:00,40 | INPUT | COMPARE
      a | Name,Date,Hours,Weekly hours/Ada,2026-05-04,7.5,40 | INPUT | COMPARE
      a | Name,Working days,From,To/Ada,Mo-We,08:00,16:00 | INTERVALS | COMPARE
      a | Name,Date,Hours,Note/Ada,2026-05-04,-10,paid out | BOOKINGS | ATTENDANCE
      Buchungen | Name,Datum,Stunden/Ada,04.05.2026,-2:30/Bo,04.05.2026,1:15 | BOOKINGS | ATTENDANCE
      bookings | Name,Date,Hours/Ada,2026-05-04,8 | |
      Buchungen | Name,Datum,Von,Bis,Stunden/Ada,04.05.2026,08:00,16:00,8 | INPUT | COMPARE
      a | Empleado,Fecha de alta/Ada,04.05.2020 | STAFF | ATTENDANCE
      a | Name,From,To,Type/Ada,2026-05-04,2026-05-05,Sick | LEAVE | ATTENDANCE
      Vacances 2026 | Nom,Du,Au/Ada,04.05.2026,05.05.2026 | LEAVE | ATTENDANCE
      Staff leave | Name,From,To/Ada,2026-05-04,2026-05-05 | LEAVE | ATTENDANCE
      holidays | Name,From,To/Whitsun,2026-05-24,2026-05-25 | HOLIDAYS | COMPARE
      a | Name,From,To/Ada,2026-05-04,2026-05-05 | |
      a | Name,Date/Christmas,25.12. | HOLIDAYS | COMPARE
      a | Van,Tot,ma,di,wo,do,vr,za,zo/08:00,16:00,1,1,1,1,1,0,0 | INTERVALS | COMPARE
      """)
  void aFileFindsItsSlotAndAnalysisOrIsAskedAbout(
      String name, String rows, @Nullable Slot slot, @Nullable AnalysisKind analysis)
      throws IOException {
    Project empty = Project.empty();
    FileSorter.Found found =
        FileSorter.find(List.of(csv(name, rows)), empty, null, Progress.NONE).get(0);
    Optional<Slot> obvious =
        FileSorter.obviousSlot(found, FileSorter.slotsFor(empty), empty, any -> Optional.empty());
    assertThat(obvious).isEqualTo(Optional.ofNullable(slot));
    assertThat(
            obvious.map(
                each -> FileSorter.analysisFor(Map.of(each, found.imported()), empty, true)))
        .isEqualTo(Optional.ofNullable(analysis));
  }

  @Test
  void aRosterIsNeitherJoinedToRecordsWithItsHeadersNorPutInTheirPlace() throws IOException {
    String rows = "Name,Date,From,To/Ada,2026-05-04,08:00,16:00";
    List<FileSorter.Found> found =
        FileSorter.find(
            List.of(csv("may", rows), csv("roster", rows)), Project.empty(), null, Progress.NONE);
    assertThat(found).extracting(FileSorter.Found::guess).containsExactly(Slot.INPUT, Slot.ROSTER);
    Project open = Project.empty().withSource(Slot.INPUT, found.get(0).source());
    assertThat(
            FileSorter.obviousSlot(
                found.get(1),
                FileSorter.slotsFor(open),
                open,
                slot ->
                    Optional.of(found.get(0).imported().table())
                        .filter(table -> slot == Slot.INPUT)))
        .contains(Slot.ROSTER);
  }

  private Path csv(String name, String rows) throws IOException {
    return Files.writeString(folder.resolve(name + ".csv"), rows.replace('/', '\n') + "\n");
  }
}
