package org.shiftlens.cli.closing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.Main;
import org.shiftlens.project.ProjectFile;

/** A real process that closes a month runs out of room, or is killed while it writes. */
class InterruptedClosingTest {
  private static final int PEOPLE = 1500;

  @TempDir Path folder;
  private Books books;
  private byte[] before;

  @BeforeEach
  void closeMayAndStartJune() throws IOException {
    books = new Books(folder);
    books.start(
        "--input",
        books.file("may.csv", records("2026-05-29")),
        "--intervals",
        books.file("plan.csv", Books.DAYS));
    books.does("close", "--accept", "period");
    books.does("next-month", "--input", books.file("june.csv", records("2026-06-01")));
    before = Files.readAllBytes(books.project);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aDiskThatFillsLeavesTheProjectAsItWas() throws Exception {
    // Whether a block has 512 or 1024 bytes, the file with a second month does not fit.
    Process process =
        close("sh", "-c", "ulimit -f " + before.length / 1024 + "; exec \"$@\"", "sh");
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(said).isEqualTo(2);
    assertThat(said).contains("books.shiftlens");
    assertThat(books.project).hasBinaryContent(before);
    assertThat(hasDraft()).isFalse();
    assertJuneCloses();
  }

  @Test
  void aCrashWhileWritingLeavesOneWholeProject() throws Exception {
    Process process = close();
    while (process.isAlive() && !hasDraft()) {
      Thread.onSpinWait();
    }
    process.destroyForcibly().waitFor();
    if (ProjectFile.open(books.project).accounts().closed().size() == 2) {
      books.does("reopen", "2026-06");
    }
    assertThat(books.project).hasBinaryContent(before);
    assertJuneCloses();
  }

  private void assertJuneCloses() {
    books.does("close", "--accept", "period");
    assertThat(books.list("account")).hasSize(2 * PEOPLE).contains("P7,2026-06,1,1,0,0,2");
  }

  private Process close(String... prefix) throws IOException {
    List<String> command = new ArrayList<>(List.of(prefix));
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "close",
            books.project.toString(),
            "--accept",
            "period"));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private boolean hasDraft() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.anyMatch(file -> file.toString().endsWith(".tmp"));
    }
  }

  private static String records(String day) {
    return IntStream.range(0, PEOPLE)
        .mapToObj(person -> "|P" + person + "," + day + ",08:00,17:00")
        .collect(Collectors.joining("", "Name,Date,In,Out", ""));
  }
}
