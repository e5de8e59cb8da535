package org.shiftlens.ui.support;

import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Lists to choose from that stay quick with thousands of entries. */
public final class Choosers {
  private static final int ROWS_MEASURED = 30;

  private Choosers() {}

  /** Typing the start of an entry goes to it. */
  public static <T> ComboBox<T> of(String id, String name, Function<T, String> label) {
    ComboBox<T> chooser = new org.controlsfx.control.PrefixSelectionComboBox<>();
    chooser.setId(id);
    chooser.setAccessibleText(name);
    chooser.setConverter(Controls.labels(label, ""));

    chooser.getProperties().put("comboBoxRowsToMeasureWidth", ROWS_MEASURED);
    return chooser;
  }

  /** The control below its caption. */
  public static VBox captioned(String caption, Control control) {
    Label label = Controls.label(caption, "field-label");
    label.setLabelFor(control);
    control.setAccessibleText(caption);
    control.setMaxWidth(Double.MAX_VALUE);
    VBox field = new VBox(3, label, control);
    HBox.setHgrow(field, Priority.ALWAYS);
    return field;
  }
}
