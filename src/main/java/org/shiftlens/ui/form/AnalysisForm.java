package org.shiftlens.ui.form;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Slot;
import org.shiftlens.ui.workspace.Workspace;

/** What one analysis adds to the window. Grid, timeline, problems and export are the window's. */
public interface AnalysisForm {
  /**
   * A tab beside the result.
   *
   * @param content made when the tab is first shown
   * @param withTimeline whether the timeline stays below it
   */
  record Page(String id, String title, Supplier<Node> content, boolean withTimeline) {}

  /** Adds the fields. */
  void fill(Form form);

  /** The slots listed at the top even while they are empty; null for all of the analysis. */
  default @Nullable List<Slot> mainSlots() {
    return null;
  }

  default List<Page> pages(Workspace workspace) {
    return List.of();
  }

  /** Controls for the tool bar of the result's grid. */
  default List<Node> resultTools(Workspace workspace) {
    return List.of();
  }

  /** A control for the timeline's tool bar, which chooses its lanes. */
  default @Nullable Node laneChooser(Workspace workspace) {
    return null;
  }
}
