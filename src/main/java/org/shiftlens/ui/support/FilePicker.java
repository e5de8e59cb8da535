package org.shiftlens.ui.support;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The system's file dialogs, which tests replace. */
public interface FilePicker {
  /** A kind of file; extensions come without their dot. */
  record FileKind(String name, List<String> extensions) {}

  /** Empty if the user cancels. */
  List<Path> open(String title, FileKind kind, boolean several);

  /** Asks for files that take the place of one, in whose folder they most likely are. */
  default List<Path> openBeside(Path file, String title, FileKind kind) {
    return open(title, kind, true);
  }

  /** The chosen file, which has the kind's first extension. */
  Optional<Path> save(String title, String suggestedName, FileKind kind);

  /** A folder that exists; empty if the user cancels. */
  Optional<Path> folder(String title);
}
