package org.shiftlens.ui.support;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.controlsfx.control.PrefixSelectionComboBox;
import org.jspecify.annotations.Nullable;

/** A list to choose from that stays quick with thousands of entries. Typing goes to an entry. */
public final class Chooser<T> extends PrefixSelectionComboBox<T> {
  private static final int ROWS_MEASURED = 30;

  private final Echo echo = new Echo();

  public Chooser(String id, String name, Function<T, String> label) {
    setId(id);
    setAccessibleText(name);
    setConverter(Controls.labels(label, ""));
    getProperties().put("comboBoxRowsToMeasureWidth", ROWS_MEASURED);
  }

  /** Shows entries and a choice, of which no handler hears. The same entries stay as they are. */
  public void offer(List<T> entries, @Nullable T chosen) {
    echo.mute(
        () -> {
          if (!entries.equals(getItems())) {
            getItems().setAll(entries);
          }
          setValue(chosen);
        });
  }

  /** The handler hears of each choice that is not made by {@link #offer}. */
  public void onChoice(Consumer<T> handler) {
    echo.onChange(valueProperty(), chosen -> Optional.ofNullable(chosen).ifPresent(handler));
  }
}
