package org.shiftlens.ui.schedule;

import javafx.scene.control.Label;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Workspace;

/** The tab in which schedules are compared and edited. */
public final class SchedulePage {
  private SchedulePage() {}

  public static AnalysisForm.Page of(Workspace workspace) {
    return new AnalysisForm.Page(Focus.SCHEDULE_PAGE, "Week", Label::new, false);
  }
}
