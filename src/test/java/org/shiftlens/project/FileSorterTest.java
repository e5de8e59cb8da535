package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.Target;
import org.shiftlens.project.FileSorter.Found;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.work.Progress;

class FileSorterTest {
  private static final String RECORDS = "Name,From,To\nAda,2024-03-04 08:00,2024-03-04 16:00\n";
  private static final String SCHEDULE =
      "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,16:00,1,1,1,1,1,0,0\n";
  private static final String HOLIDAYS = "Date,Holiday\n2024-05-01,May Day\n";
  private static final Project EMPTY = Project.empty();

  @TempDir Path folder;

  @Test
  void filesAreKnownByWhatTheyHoldAndThoseOfOneLayoutAreJoined() throws IOException {
    List<Found> found =
        find(EMPTY, csv("a", SCHEDULE), csv("b", RECORDS), csv("c", HOLIDAYS), csv("d", RECORDS));
    assertThat(found)
        .extracting(Found::guess)
        .containsExactly(Slot.INTERVALS, Slot.INPUT, Slot.HOLIDAYS);
    assertThat(found)
        .extracting(each -> each.imported().table().rowCount())
        .containsExactly(1, 2, 1);
  }

  @Test
  void aDroppedWorkbookAndANamedOneGiveTheSameSheets() {
    Path book = book(HOLIDAYS, "About\nThe clock's export\nAsk payroll", RECORDS, SCHEDULE);
    List<Found> found = find(EMPTY, book);
    assertThat(found)
        .extracting(each -> each.guess() + " " + each.source().choices().sheet())
        .containsExactly("HOLIDAYS S0", "INPUT S2", "INTERVALS S3");
    Source named = new Source.OnDisk(List.of(book), ImportChoices.AUTOMATIC);
    for (Found each : found) {
      assertThat(Sources.read(named, each.guess(), null, Progress.NONE).used())
          .isEqualTo(each.imported().used());
    }
  }

  @Test
  void twoSheetsOfOneKindAreAskedAbout() {
    assertThat(find(EMPTY, book(RECORDS, RECORDS, SCHEDULE)))
        .extracting(each -> each.guess() + " " + each.imported().asks(Imported.Topic.SHEET))
        .containsExactly("INTERVALS false", "INPUT true");
  }

  @Test
  void onlyAFileWithTheSameHeadersReplacesATableUnasked() throws IOException {
    Found march = find(EMPTY, csv("march", RECORDS)).get(0);
    Found other = find(EMPTY, csv("other", RECORDS.replace("Name", "Person"))).get(0);
    Project open = EMPTY.withSource(Slot.INPUT, march.source());
    Map<Slot, Table> tables = Map.of(Slot.INPUT, march.imported().table());
    assertThat(slotOf(other, EMPTY, Map.of())).contains(Slot.INPUT);
    assertThat(slotOf(march, open, tables)).contains(Slot.INPUT);
    assertThat(slotOf(other, open, tables)).isEmpty();
  }

  @Test
  void aJoinTakesAnyTableInTheFirstFreeSlot() throws IOException {
    Project join = EMPTY.withActive(AnalysisKind.JOIN);
    Found found = find(join, csv("a", HOLIDAYS)).get(0);
    assertThat(slotOf(found, join, Map.of())).contains(Slot.TARGET);
    assertThat(slotOf(found, join.withSource(Slot.TARGET, found.source()), Map.of()))
        .contains(Slot.JOIN);
  }

  private static Optional<Slot> slotOf(Found found, Project project, Map<Slot, Table> tables) {
    return FileSorter.obviousSlot(
        found, project.analysis().slots(), project, slot -> Optional.ofNullable(tables.get(slot)));
  }

  private static List<Found> find(Project project, Path... files) {
    return FileSorter.find(List.of(files), project, null, Progress.NONE);
  }

  private Path csv(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name + ".csv"), text);
  }

  private Path book(String... texts) {
    Path file = folder.resolve("all.xlsx");
    List<Report.Sheet> sheets =
        IntStream.range(0, texts.length)
            .mapToObj(index -> new Report.Sheet("S" + index, Tables.of("", texts[index].strip())))
            .toList();
    Exporter.write(new Report(sheets), ExportFormat.XLSX, Target.file(file), Progress.NONE);
    return file;
  }
}
