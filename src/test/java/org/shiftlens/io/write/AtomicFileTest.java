package org.shiftlens.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.text.Refusal;

class AtomicFileTest {
  private static final AtomicFile.Content NEW =
      out -> out.write("new".getBytes(StandardCharsets.UTF_8));

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void makeOldFile() throws IOException {
    file = Files.writeString(folder.resolve("march.csv"), "old");
  }

  @Test
  void contentMayCloseItsStream() {
    AtomicFile.write(
        file,
        out -> {
          NEW.writeTo(out);
          out.close();
        });
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("march.csv");
  }

  @Test
  void theNextSaveRemovesWhatAKilledOneLeft() throws IOException {
    for (String name : List.of(".shiftlens-9c3f.tmp", ".shiftlens-notes.tmp")) {
      Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
    }
    Files.createFile(folder.resolve(".shiftlens-7b.tmp"));
    AtomicFile.write(file, NEW);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("march.csv", ".shiftlens-notes.tmp", ".shiftlens-7b.tmp");
  }

  @Test
  void aFullDiskLeavesTheOldFile() {
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[200_000]);
          throw new IOException("No space left on device");
        };
    assertRefused(file, failing, "the disk is full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("march.csv");
  }

  @Test
  void aMissingFolderOrAFolderInTheWayIsNamed() {
    assertRefused(folder.resolve("gone/march.csv"), NEW, "gone” does not exist");
    assertRefused(folder, NEW, "a folder has that name");
  }

  @Test
  void aFileThatCannotBeReplacedIsReportedAsOpen() {
    AtomicFile.Content blocking =
        out -> {
          Files.delete(file);
          Files.createDirectories(file.resolve("in the way"));
        };
    assertRefused(file, blocking, "open in Excel");
    assertThat(folder.toFile().list()).containsExactly("march.csv");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void readOnlyFilesAndFoldersAreNamed() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
    assumeFalse(Files.isWritable(file), "An administrator may write anywhere");
    assertRefused(file, NEW, "the file is read-only");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
    assertRefused(folder.resolve("april.csv"), NEW, "may not write to the folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsLinksAndPermissions() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("latest.csv"), file.getFileName());
    AtomicFile.write(link, NEW);
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");

    Files.delete(file);
    AtomicFile.write(link, NEW);
    assertThat(file).hasContent("new");
  }

  private static void assertRefused(Path file, AtomicFile.Content content, String cause) {
    assertThatThrownBy(() -> AtomicFile.write(file, content))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("“" + file.getFileName() + "”", cause);
  }
}
