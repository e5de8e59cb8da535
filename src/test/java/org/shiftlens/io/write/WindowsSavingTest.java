package org.shiftlens.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.disk.WindowsDrives;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Progress;

class WindowsSavingTest {
  private static final AtomicFile.Content NEW =
      out -> out.write("new".getBytes(StandardCharsets.UTF_8));

  private final WindowsDrives drives = new WindowsDrives();
  private final Path folder = drives.path("\\\\server\\hr\\März");
  private final Path file = folder.resolve("hours.csv");

  @BeforeEach
  void makeOldFile() throws IOException {
    drives.write(file.toString(), "old");
  }

  @Test
  void aOneDriveFileOnAShareIsReplacedInOneStep() throws IOException {
    assertThat(Files.isRegularFile(file) || Files.isWritable(file)).isFalse();
    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[200_000]);
                      throw new IOException("The network name is no longer available");
                    }))
        .hasMessageContaining("no longer available");
    assertOnlyFileHolds("old");

    AtomicFile.write(file, NEW);
    assertOnlyFileHolds("new");
  }

  @Test
  void theDraftIsHiddenAndTheResultIsNot() throws IOException {
    List<Boolean> hidden = new ArrayList<>();
    AtomicFile.Content looking = out -> hidden.add(Files.isHidden(listed().get(0)));
    AtomicFile.write(file, looking);
    NewFolder.write(
        folder.resolve("sheets"),
        List.of("Ada.csv"),
        (target, index) -> target.fill(looking),
        Progress.NONE);

    assertThat(hidden).containsExactly(true, true);
    assertThat(Files.isHidden(file) || Files.isHidden(folder.resolve("sheets"))).isFalse();
  }

  @Test
  void aFileThatIsOpenInExcelIsNamedAndStaysWhole() throws IOException {
    drives.openInExcel(file);
    assertThatThrownBy(() -> AtomicFile.write(file, NEW))
        .hasMessageContainingAll("hours.csv", "open in Excel");
    assertOnlyFileHolds("old");
  }

  @Test
  void aVirusScannerIsWaitedFor() throws IOException {
    drives.hold(file, 1);
    drives.holdNewFiles(3);
    AtomicFile.write(file, NEW);
    assertOnlyFileHolds("new");

    drives.holdNewFiles(3);
    NewFolder.write(
        folder.resolve("sheets"),
        List.of("Ada.csv"),
        (target, index) -> target.fill(NEW),
        Progress.NONE);
    assertThat(Files.readString(folder.resolve("sheets\\Ada.csv"))).isEqualTo("new");
  }

  @Test
  void aReadOnlyFileIsRefused() throws IOException {
    Files.setAttribute(file, "dos:readonly", true);
    assertThatThrownBy(() -> AtomicFile.write(file, NEW))
        .hasMessageContaining("the file is read-only");
    assertOnlyFileHolds("old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"CON", "nul.csv", "Aux.2026.xlsx", "COM1.csv"})
  void theNameOfADeviceIsRefused(String name) throws IOException {
    assertThatThrownBy(() -> AtomicFile.write(folder.resolve(name), NEW))
        .hasMessageContaining("for a device");
    assertThatThrownBy(() -> NewFolder.check(folder.resolve(name))).isInstanceOf(Refusal.class);
    assertOnlyFileHolds("old");
  }

  @Test
  void namesThatDifferOnlyByCaseReplaceNothing() throws IOException {
    List<String> names = FileNames.of(List.of("Ada", "ADA", "Con"), "csv");
    NewFolder.write(
        folder.resolve("sheets"),
        names,
        (target, index) -> target.fill(out -> out.write('0' + index)),
        Progress.NONE);

    for (int index = 0; index < names.size(); index++) {
      assertThat(Files.readString(folder.resolve("sheets").resolve(names.get(index))))
          .isEqualTo("" + index);
    }
    assertThat(NewFolder.freeIn(folder, "SHEETS").getFileName()).hasToString("SHEETS (2)");
  }

  @Test
  void anAbandonedFolderOfDraftsGoes() throws IOException {
    Path left = drives.write(folder + "\\.shiftlens-9c.tmp\\Ada.csv", "8:00");
    Files.setLastModifiedTime(left.getParent(), FileTime.fromMillis(0));
    AtomicFile.write(file, NEW);
    assertOnlyFileHolds("new");
  }

  private void assertOnlyFileHolds(String text) throws IOException {
    assertThat(Files.readString(file)).isEqualTo(text);
    assertThat(listed()).containsExactly(file);
  }

  private List<Path> listed() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
