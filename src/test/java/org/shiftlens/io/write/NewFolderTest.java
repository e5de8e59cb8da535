package org.shiftlens.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Progress;

class NewFolderTest {
  @TempDir Path folder;

  @Test
  void namesThatASystemTakesForOneGetNumbers() {
    assertThat(FileNames.of(List.of("Ann", "ANN", "ann (2)", "Ann.", ""), "pdf"))
        .containsExactly("Ann.pdf", "ANN (2).pdf", "ann (2) (2).pdf", "Ann (3).pdf", "_.pdf");
    assertThat(FileNames.of(List.of("Zoë", "Zoe\u0308"), "pdf").get(1)).endsWith(" (2).pdf");
    assertThat(FileNames.plain("😀".repeat(200)).getBytes(StandardCharsets.UTF_8).length)
        .isBetween(1, 100);
  }

  @Test
  void aFailureOrCancelLeavesNothing() {
    for (RuntimeException cause : List.of(new Refusal("No"), new CancellationException())) {
      assertThatThrownBy(
              () ->
                  NewFolder.write(
                      folder.resolve("each"),
                      List.of("a", "b", "c"),
                      (file, index) ->
                          file.fill(
                              out -> {
                                out.write(1);
                                if (index == 2) {
                                  throw cause;
                                }
                              }),
                      Progress.NONE))
          .isSameAs(cause);
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void aTakenNameGetsANumber() throws IOException {
    Files.createDirectory(folder.resolve("May"));
    assertThat(NewFolder.freeIn(folder, "May")).isEqualTo(folder.resolve("May (2)"));
  }
}
