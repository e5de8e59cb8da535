package org.shiftlens.ui.form;

import javafx.beans.property.Property;
import org.shiftlens.settings.Lens;
import org.shiftlens.ui.workspace.Workspace;

/** Keeps a control's value and a setting alike, without taking its own updates for the user's. */
public final class Bond {
  private boolean updating;

  private Bond() {}

  public static <T> void tie(Workspace workspace, Lens<T> lens, Property<T> value) {
    tie(workspace, lens, value, () -> {});
  }

  /** Runs {@code prepare} before each update of the control, to renew what it offers. */
  public static <T> void tie(
      Workspace workspace, Lens<T> lens, Property<T> value, Runnable prepare) {
    Bond bond = new Bond();
    workspace.observe(
        () ->
            bond.update(
                () -> {
                  prepare.run();
                  value.setValue(lens.find(workspace.project().get()));
                }));
    value.addListener(
        (property, old, chosen) -> {
          if (!bond.updating) {
            workspace.project().edit(project -> lens.with(project, chosen));
          }
        });
  }

  private void update(Runnable change) {
    boolean was = updating;
    updating = true;
    try {
      change.run();
    } finally {
      updating = was;
    }
  }
}
