package org.shiftlens.ui.projects;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.io.write.AtomicFile;
import org.shiftlens.text.Refusal;

/** What the app remembers between starts, in its own folder. Losing it loses no work. */
public final class Preferences {
  private static final int MOST_RECENT = 8;

  private final Path folder;
  private final Properties values = new Properties();
  private final ObservableList<Path> recent = FXCollections.observableArrayList();

  public Preferences(Path folder) {
    this.folder = folder;
    try (Reader in = Files.newBufferedReader(file())) {
      values.load(in);
      for (int i = 0; values.containsKey("recent." + i); i++) {
        recent.add(Path.of(values.getProperty("recent." + i)));
      }
    } catch (IOException | IllegalArgumentException firstStartOrDamaged) {
      values.clear();
    }
  }

  public static Preferences ofUser() {
    return new Preferences(
        folderIn(Path.of(System.getProperty("user.home")), System.getenv("LOCALAPPDATA")));
  }

  /**
   * On Windows it is the folder that does not roam, since a recovery copy holds personal data and
   * is named after a process of this computer. A folder that is already in use stays in use.
   */
  static Path folderIn(Path home, @Nullable String localAppData) {
    Path dotted = home.resolve(".shiftlens");
    return !Disk.isWindows(home) || Files.isDirectory(dotted)
        ? dotted
        : home.resolve(
                localAppData == null || localAppData.isBlank() ? "AppData/Local" : localAppData)
            .resolve("Shiftlens");
  }

  public Path folder() {
    return folder;
  }

  /** The latest first. */
  public ObservableList<Path> recentProjects() {
    return recent;
  }

  public void addRecent(Path project) {
    Path whole = project.toAbsolutePath().normalize();
    recent.setAll(
        Stream.concat(Stream.of(whole), recent.stream()).distinct().limit(MOST_RECENT).toList());
  }

  public <E extends Enum<E>> E choice(String key, E usual) {
    return Stream.of(usual.getDeclaringClass().getEnumConstants())
        .filter(constant -> constant.name().equals(values.getProperty(key)))
        .findFirst()
        .orElse(usual);
  }

  public boolean flag(String key) {
    return Boolean.parseBoolean(values.getProperty(key));
  }

  public double number(String key, double usual) {
    String text = values.getProperty(key, "");
    return text.matches("-?\\d+(\\.\\d+)?") ? Double.parseDouble(text) : usual;
  }

  public Optional<String> text(String key) {
    return Optional.ofNullable(values.getProperty(key));
  }

  public void set(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  public void save() {
    values.keySet().removeIf(key -> key.toString().startsWith("recent."));
    IntStream.range(0, recent.size()).forEach(i -> set("recent." + i, recent.get(i)));
    try {
      Files.createDirectories(folder);
      AtomicFile.write(
          file(), out -> values.store(new OutputStreamWriter(out, StandardCharsets.UTF_8), null));
    } catch (IOException | Refusal notWritable) {
      // Not worth stopping the user for: the next start has the usual settings.
    }
  }

  private Path file() {
    return folder.resolve("preferences.properties");
  }
}
