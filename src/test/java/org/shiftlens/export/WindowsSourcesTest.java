package org.shiftlens.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.disk.WindowsDrives;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Importer;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Progress;

class WindowsSourcesTest {
  private static final String RECORDS = "Name,From,To\nAda,2026-03-02 08:00,2026-03-02 16:00\n";

  private final WindowsDrives drives = new WindowsDrives();

  @Test
  void aOneDriveFileIsReadWhileExcelAndAScannerHaveIt() throws IOException {
    Path file = drives.write("C:\\OneDrive\\März.csv", RECORDS);
    drives.openInExcel(file);
    drives.hold(file, 3);
    assertThat(rowsIn(file)).isEqualTo(1);
  }

  @Test
  void aFileNamedTwiceInOtherCaseCountsOnce() throws IOException {
    assertThat(rowsIn(drives.write("C:\\hr\\march.csv", RECORDS), drives.path("C:\\HR\\March.csv")))
        .isEqualTo(1);
  }

  @Test
  void whatCannotBeReadIsNamed() throws IOException {
    Path file = drives.write("C:\\hr\\march.csv", RECORDS);
    drives.hold(file, Integer.MAX_VALUE);
    assertThatThrownBy(() -> rowsIn(file)).hasMessageContainingAll("march.csv", "Another program");
    assertThatThrownBy(() -> rowsIn(file.resolveSibling("CON"))).hasMessageContaining("a device");
    assertThatThrownBy(() -> rowsIn(file.getParent())).hasMessageContaining("a folder");
  }

  @ParameterizedTest
  @CsvSource({
    "C:\\hr\\a.shiftlens, C:\\clock\\März.csv, ../clock/März.csv",
    "C:\\a.shiftlens, C:\\clock\\March.csv, clock/March.csv",
    "C:\\HR\\a.shiftlens, C:\\hr\\March.csv, March.csv",
    "C:\\hr\\a.shiftlens, D:\\clock\\March.csv, D:/clock/March.csv",
    "C:\\hr\\a.shiftlens, \\\\server\\hr\\March.csv, //server/hr/March.csv",
    "\\\\server\\hr\\2026\\a.shiftlens, \\\\server\\hr\\March.csv, ../March.csv"
  })
  void aProjectFindsItsSourceAgain(String project, String source, String stored)
      throws IOException {
    Path file = drives.write(project, "");
    ProjectFile.save(reading(drives.path(source)), file);

    assertThat(Files.readString(file)).contains('"' + stored + '"');
    assertThat(sourcesOf(file)).containsExactly(drives.path(source));
  }

  @ParameterizedTest
  @ValueSource(strings = {"clock/March.csv", "clock /08:30?.csv"})
  void aProjectFromAnotherSystemOpensAndKeepsItsNames(String name) throws IOException {
    Path file = drives.write("C:\\hr\\a.shiftlens", "");
    ProjectFile.save(reading(file.resolveSibling("NAME")), file);
    String foreign = Files.readString(file).replace("\"NAME\"", '"' + name + '"');
    Files.writeString(file, foreign);

    assertThat(sourcesOf(file).get(0).getNameCount()).isEqualTo(3);
    ProjectFile.save(ProjectFile.open(file), file);
    assertThat(Files.readString(file)).isEqualTo(foreign);
  }

  @Test
  void noExportTakesASourcesNameInOtherCase() throws IOException {
    Guard guard =
        new Guard(
            List.of(
                reading(drives.write("C:\\hr\\march.csv", RECORDS)),
                reading(drives.path("C:\\hr\\gone.csv"))),
            Optional.empty());
    for (String name : List.of("C:\\HR\\MARCH.CSV", "C:\\hr\\Gone.csv")) {
      assertThatThrownBy(() -> guard.check(drives.path(name))).isInstanceOf(Refusal.class);
    }
  }

  private static int rowsIn(Path... files) {
    return new Importer(ImportChoices.AUTOMATIC, Progress.NONE)
        .read(List.of(files), null)
        .table()
        .rowCount();
  }

  private static Project reading(Path source) {
    return Project.empty().withFiles(Slot.INPUT, List.of(source));
  }

  private static List<Path> sourcesOf(Path project) {
    return ProjectFile.open(project).sources().get(Slot.INPUT).files();
  }
}
