package org.shiftlens.ui.projects;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The sample projects, which come with the program. */
public enum Sample implements Choice {
  /** Its next month's records are no part of the project yet. */
  COMPANY("company-2026-04.csv"),
  WARD,
  COMPARE,
  ATTENDANCE,
  TRAININGS,
  SICK_NOTES;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
  private final List<String> furtherFiles;

  Sample(String... furtherFiles) {
    this.furtherFiles = List.of(furtherFiles);
  }

  /** Copies the project and its files into a folder, and reads it from there. */
  Project unpackInto(Path folder) {
    String name = name().toLowerCase(Locale.ROOT).replace('_', '-') + "." + ProjectFile.EXTENSION;
    Project project = ProjectFile.open(unpack(folder.resolve(name)));
    project.sources().values().stream()
        .flatMap(source -> source.files().stream())
        .distinct()
        .forEach(Sample::unpack);
    furtherFiles.forEach(file -> unpack(folder.resolve(file)));
    return project;
  }

  private static Path unpack(Path file) {
    try (InputStream in =
        Sample.class.getResourceAsStream("/org/shiftlens/samples/" + file.getFileName())) {
      byte[] content = Objects.requireNonNull(in).readAllBytes();
      // Left alone if it is the same, so that another window does not see its source change.
      if (!Files.exists(file) || !Arrays.equals(content, Files.readAllBytes(file))) {
        Files.createDirectories(file.resolveSibling(""));
        Files.write(file, content);
      }
      return file;
    } catch (IOException e) {
      throw new Refusal(Texts.of(Sample.class).get("noSample", file), e);
    }
  }
}
