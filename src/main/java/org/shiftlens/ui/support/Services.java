package org.shiftlens.ui.support;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import org.shiftlens.drawing.Theme;
import org.shiftlens.table.Cell;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.work.Progress;

/**
 * What the window gives each of its views.
 *
 * @param decimalHours whether durations show as 7.50 instead of 7:30
 */
public record Services(
    Tasks tasks,
    FilePicker files,
    Messages messages,
    ObjectProperty<Theme> theme,
    BooleanProperty decimalHours) {
  public HoursFormat hoursFormat() {
    return decimalHours.get() ? HoursFormat.DECIMAL : HoursFormat.MINUTES;
  }

  /** A duration as the user has chosen to see it. */
  public String hours(long millis) {
    return hoursFormat().text(millis);
  }

  /** A cell as it shows on screen. */
  public String show(Cell cell) {
    if (cell instanceof Cell.Moment moment) {
      return DisplayText.stamp(moment.stamp());
    }
    if (cell instanceof Cell.Elapsed elapsed) {
      return hours(elapsed.millis());
    }
    if (cell instanceof Cell.Flag flag) {
      return Texts.of(Services.class).get(flag.value() ? "true" : "false");
    }
    return cell.text();
  }

  /** Starts work that no later job replaces. The user is told if it is refused. */
  public <T> void start(String title, Function<Progress, T> work, Consumer<T> done) {
    tasks.newWorker().start(title, work, done, messages::refuse);
  }
}
