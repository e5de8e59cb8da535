package org.shiftlens.ui.projects;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.shiftlens.io.disk.WindowsDrives;

class PreferencesTest {
  private final WindowsDrives drives = new WindowsDrives();
  private final Path home = drives.path("C:\\Users\\Jörg");

  @Test
  void onWindowsTheyStayOnThisComputer() {
    assertThat(Preferences.folderIn(home, "D:\\Local")).hasToString("D:\\Local\\Shiftlens");
    assertThat(Preferences.folderIn(home, null))
        .hasToString("C:\\Users\\Jörg\\AppData\\Local\\Shiftlens");
  }

  @Test
  void aFolderInUseKeepsItsRecoveryCopies() throws IOException {
    Path used = Files.createDirectories(home.resolve(".shiftlens"));
    assertThat(Preferences.folderIn(home, "D:\\Local")).isEqualTo(used);
  }
}
