package org.shiftlens.ui.workspace;

import org.shiftlens.project.Result;
import org.shiftlens.text.Refusal;

/** Where the active analysis stands. */
public sealed interface ResultState {
  /** Its tables are being read, or it is being computed. */
  record Pending() implements ResultState {}

  /** It cannot run; a {@link SettingsRefusal} says which fields to look at. */
  record Refused(Refusal refusal) implements ResultState {}

  /** It is computed, from the settings and tables as they are now. */
  record Done(Result result) implements ResultState {}
}
