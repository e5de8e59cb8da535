package org.shiftlens.ui.form;

import javafx.beans.property.Property;
import org.shiftlens.settings.Lens;
import org.shiftlens.ui.support.Echo;
import org.shiftlens.ui.workspace.Workspace;

/** Keeps a control's value and a setting alike, without taking its own updates for the user's. */
public final class Bond {

  private Bond() {}

  public static <T> void tie(Workspace workspace, Lens<T> lens, Property<T> value) {
    tie(workspace, lens, value, () -> {});
  }

  /** Runs {@code prepare} before each update of the control, to renew what it offers. */
  public static <T> void tie(
      Workspace workspace, Lens<T> lens, Property<T> value, Runnable prepare) {
    Echo echo = new Echo();
    workspace.observe(
        () ->
            echo.mute(
                () -> {
                  prepare.run();
                  value.setValue(lens.find(workspace.project().get()));
                }));
    echo.onChange(value, chosen -> workspace.edit(project -> lens.with(project, chosen)));
  }
}
