package org.shiftlens.ui.attendance;

import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Form;

/** The attendance form. */
public final class AttendanceForm implements AnalysisForm {
  @Override
  public void fill(Form form) {
    form.zone();
  }
}
