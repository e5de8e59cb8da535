package org.shiftlens.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.projects.Preferences;
import org.shiftlens.ui.support.FilePicker;

/** The system's file dialogs, which open where the last one was. */
final class SystemFilePicker implements FilePicker {
  private static final Texts TEXTS = Texts.of(SystemFilePicker.class);
  private static final String FOLDER = "lastFolder";

  private final Window owner;
  private final Preferences preferences;

  SystemFilePicker(Window owner, Preferences preferences) {
    this.owner = owner;
    this.preferences = preferences;
  }

  @Override
  public List<Path> open(String title, FileKind kind, boolean several) {
    return open(chooser(title, kind), several).stream().map(this::remember).toList();
  }

  @Override
  public List<Path> openBeside(Path file, String title, FileKind kind) {
    FileChooser chooser = chooser(title, kind);
    Optional.ofNullable(file.toAbsolutePath().toFile().getParentFile())
        .filter(File::isDirectory)
        .ifPresent(chooser::setInitialDirectory);
    return open(chooser, true).stream().map(File::toPath).toList();
  }

  private List<File> open(FileChooser chooser, boolean several) {
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(TEXTS.get("allFiles"), "*"));
    return several
        ? Objects.requireNonNullElse(chooser.showOpenMultipleDialog(owner), List.of())
        : Stream.ofNullable(chooser.showOpenDialog(owner)).toList();
  }

  @Override
  public Optional<Path> save(String title, String suggestedName, FileKind kind) {
    FileChooser chooser = chooser(title, kind);
    String ending = "." + kind.extensions().get(0);
    for (String name = suggestedName; ; ) {
      chooser.setInitialFileName(name);
      File file = chooser.showSaveDialog(owner);
      if (file == null || file.getName().toLowerCase(Locale.ROOT).endsWith(ending)) {
        return Optional.ofNullable(file).map(this::remember);
      }
      Path whole = remember(new File(file.getPath() + ending));
      if (!Files.exists(whole)) {
        return Optional.of(whole);
      }
      // The dialog has not asked about replacing the file under its whole name, so it comes again.
      name = file.getName() + ending;
      chooser.setInitialDirectory(file.getParentFile());
    }
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    lastFolder().ifPresent(chooser::setInitialDirectory);
    Optional<File> chosen = Optional.ofNullable(chooser.showDialog(owner));
    chosen.ifPresent(folder -> preferences.set(FOLDER, folder.getAbsolutePath()));
    return chosen.map(File::toPath);
  }

  private FileChooser chooser(String title, FileKind kind) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    List<String> patterns =
        kind.extensions().stream()
            .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
            .toList();
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind.name(), patterns));
    lastFolder().ifPresent(chooser::setInitialDirectory);
    return chooser;
  }

  private Optional<File> lastFolder() {
    return preferences.text(FOLDER).map(File::new).filter(File::isDirectory);
  }

  private Path remember(File file) {
    preferences.set(FOLDER, Objects.toString(file.getAbsoluteFile().getParent(), ""));
    return file.toPath();
  }
}
