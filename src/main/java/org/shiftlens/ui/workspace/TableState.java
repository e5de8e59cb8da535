package org.shiftlens.ui.workspace;

import java.util.Optional;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.FileVersions;
import org.shiftlens.text.Refusal;

/** How far a source has come towards being a table. */
public sealed interface TableState {
  /** Whether it is read only as a trial, until the user has answered. */
  default boolean asks() {
    return this instanceof Read read && !read.imported().questions().isEmpty();
  }

  /** Why its source gives no table: the failure, or the first question. */
  default Optional<String> obstacle() {
    if (this instanceof Read read) {
      return read.imported().questions().stream().findFirst().map(Imported.Question::message);
    }
    return this instanceof Failed failed
        ? Optional.of(failed.refusal().getMessage())
        : Optional.empty();
  }

  /** The slot has no source. */
  record Absent() implements TableState {}

  /** It is being read. */
  record Loading() implements TableState {}

  /**
   * It is read; if it has questions, only as a trial.
   *
   * @param version the files as they were just before
   */
  record Read(Imported imported, FileVersions version) implements TableState {}

  /** It cannot be read. */
  record Failed(Refusal refusal) implements TableState {}
}
