package org.shiftlens.ui.timeliness;

import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Form;

/** The timeliness form. */
public final class TimelinessForm implements AnalysisForm {
  @Override
  public void fill(Form form) {
    form.zone();
  }
}
