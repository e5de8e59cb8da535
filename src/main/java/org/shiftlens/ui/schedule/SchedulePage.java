package org.shiftlens.ui.schedule;

import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Workspace;

/** The tab in which schedules are compared and edited. */
public final class SchedulePage {
  private SchedulePage() {}

  public static AnalysisForm.Page of(Workspace workspace) {
    return new AnalysisForm.Page(
        Focus.SCHEDULE_PAGE,
        Texts.of(SchedulePage.class).get("title"),
        () -> new ScheduleView(workspace),
        false);
  }
}
