package org.shiftlens.ui.join;

import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Form;

/** The join form. */
public final class JoinForm implements AnalysisForm {
  @Override
  public void fill(Form form) {
    form.zone();
  }
}
