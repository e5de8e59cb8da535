package org.shiftlens.ui.workspace;

import org.shiftlens.io.read.Imported;
import org.shiftlens.project.FileVersions;
import org.shiftlens.text.Refusal;

/** How far a source has come towards being a table. */
public sealed interface TableState {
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
