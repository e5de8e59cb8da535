package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.Target;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.work.Progress;

class SourcesTest {
  @Test
  void aSheetForEachPersonLeavesTheQuestionOpen(@TempDir Path folder) {
    Path book = folder.resolve("people.xlsx");
    List<String> names = IntStream.range(0, 60).mapToObj(person -> "P" + person).toList();
    Exporter.write(
        new Report(
            names.stream()
                .map(
                    name ->
                        new Report.Sheet(
                            name,
                            Tables.of(
                                "",
                                "Name,From,To\n" + name + ",2024-03-04 08:00,2024-03-04 16:00")))
                .toList()),
        ExportFormat.XLSX,
        Target.file(book),
        Progress.NONE);
    Source source = new Source.OnDisk(List.of(book), ImportChoices.AUTOMATIC);

    Imported read = Sources.read(source, Slot.INPUT, null, Progress.NONE);
    assertThat(read.sheets()).isEqualTo(names);
    assertThat(read.asks(Imported.Topic.SHEET)).isTrue();
  }

  @Test
  void aSheetOfNotesIsNoRivalOfTheRecords(@TempDir Path folder) {
    Path book = folder.resolve("march.xlsx");
    Report report =
        new Report(
            List.of(
                new Report.Sheet(
                    "Read me", Tables.of("", "About\nThe clock's export\nAsk payroll")),
                new Report.Sheet(
                    "March",
                    Tables.of("", "Name,From,To\nAda,2024-03-04 08:00,2024-03-04 16:00"))));
    Exporter.write(report, ExportFormat.XLSX, Target.file(book), Progress.NONE);

    Source source = new Source.OnDisk(List.of(book), ImportChoices.AUTOMATIC);
    Imported read = Sources.read(source, Slot.INPUT, null, Progress.NONE);
    assertThat(read.questions()).isEmpty();
    assertThat(read.used().sheet()).isEqualTo("March");
  }
}
