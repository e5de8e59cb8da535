package org.shiftlens.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.export.payroll.Payroll;
import org.shiftlens.export.payroll.PayrollFile;
import org.shiftlens.export.timesheet.TimesheetBook;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Result;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.work.Progress;

class GuardTest {
  @TempDir Path folder;

  static List<Export<?>> exports() {
    return Export.ALL;
  }

  @Test
  void theListHoldsEveryExportOnce() {
    assertThat(Export.ALL)
        .extracting(Export::id)
        .doesNotHaveDuplicates()
        .hasSize(
            (int)
                Stream.of(Export.class.getFields())
                    .filter(field -> field.getType() == Export.class)
                    .count());
    assertThat(Export.ALL).extracting(Export::label).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("exports")
  void noExportReplacesASourceOrTheProject(Export<?> export) throws IOException {
    Path file = Team.saveIn(folder);
    Project older = ProjectFile.open(file);
    Path newer = Files.copy(folder.resolve("records.csv"), folder.resolve("may.csv"));
    Guard guard =
        new Guard(List.of(Team.adding(older, Slot.INPUT, newer), older), Optional.of(file));
    Result result = Team.run(older);
    Path below = Files.createDirectory(folder.resolve("below"));
    for (Path kept :
        List.of(file, newer, folder.resolve("records.csv"), folder.resolve("schedule.csv"))) {
      byte[] before = Files.readAllBytes(kept);
      Path link =
          Files.createLink(below.resolve(kept.getFileName() + "." + export.extension()), kept);
      for (Path target : List.of(kept, link, below.resolve("..").resolve(kept.getFileName()))) {
        assertThatThrownBy(() -> write(export, result, target, guard))
            .isInstanceOf(Refusal.class)
            .hasMessageContaining("Choose another name");
      }
      assertThat(kept).hasBinaryContent(before);
    }

    Files.delete(newer);
    assertThatThrownBy(() -> write(export, result, below.resolve("../may.csv"), guard))
        .hasMessageContaining("source");

    Path free = folder.resolve("free." + export.extension());
    write(export, result, free, guard);
    assertThat(free).isNotEmptyFile();
  }

  private static void write(Export<?> export, Result result, Path file, Guard guard) {
    Export.OF_TABLES.stream()
        .filter(export::equals)
        .forEach(
            same -> same.write(progress -> ResultList.whole(result), file, guard, Progress.NONE));
    if (export == Export.TIMESHEETS) {
      Export.TIMESHEETS.write(
          progress ->
              TimesheetBook.of(
                  ((AttendanceOutcome) result.outcome()).listings(),
                  null,
                  HoursFormat.MINUTES,
                  progress),
          file,
          guard,
          Progress.NONE);
    }
    Export.OF_PAYROLL.stream()
        .filter(export::equals)
        .forEach(
            same -> same.write(progress -> payroll(result.project()), file, guard, Progress.NONE));
    Drawing blank = new Drawing("Blank", 100, 100, 1, (page, index) -> {});
    Export.OF_DRAWINGS.stream()
        .filter(export::equals)
        .forEach(same -> same.write(progress -> blank, file, guard, Progress.NONE));
  }

  private static PayrollFile payroll(Project project) {
    Source numbered =
        new Source.InProject(
            "",
            "Employee\tGroup\tFrom\tTo\n7\tOffice\t2024-04-01 08:00\t2024-04-01 16:00",
            ImportChoices.AUTOMATIC);
    return new Payroll(
            Team.run(project.withSource(Slot.INPUT, numbered)),
            List.of(YearMonth.of(2024, 4)),
            Progress.NONE)
        .file(project.pay().with(new WageType(PayType.Known.REGULAR.type(), "1", false)));
  }
}
