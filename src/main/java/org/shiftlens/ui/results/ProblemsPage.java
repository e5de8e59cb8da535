package org.shiftlens.ui.results;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.sources.SheetLink;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.Workspace;

/** Bad records and notices. Choosing one shows its row in the source table beneath. */
final class ProblemsPage extends SplitPane {
  private static final Texts TEXTS = Texts.of(ProblemsPage.class);

  private final Workspace workspace;
  private final GridView problems;
  private final GridView source;
  private final SheetLink toSheet;
  private final Label place = Controls.label("", "field-label");

  ProblemsPage(Workspace workspace) {
    this.workspace = workspace;
    this.problems = new GridView(workspace.services(), "problems-grid", TEXTS.get("problems"));
    this.source =
        new GridView(workspace.services(), "problem-source-grid", TEXTS.get("problems.source"));
    toSheet = new SheetLink("problem-in-sheet", new SourceActions(workspace));
    setOrientation(Orientation.VERTICAL);
    problems.leading().add(Controls.label(TEXTS.get("problems.help"), "field-help"));
    problems.leading().add(toSheet);
    problems.setEmptyText(TEXTS.get("problems.none"));
    source.leading().add(place);
    getItems().add(problems);
    workspace.results().problemsProperty().addListener((property, old, found) -> show(found));
    problems.currentRowProperty().addListener((property, old, row) -> showSource(row.intValue()));
    show(workspace.results().problemsProperty().get());
  }

  private void show(ResultModel.Problems found) {
    Table table = found.table();
    boolean noSheets = table.column(2).coded().values().stream().allMatch(Cell::isEmpty);
    problems.show(table, new RowMarks.None(), noSheets ? List.of(table.name(2)) : List.of());
  }

  private void showSource(int index) {
    List<Problem> list = workspace.results().problemsProperty().get().list();
    toSheet.leadTo(
        index < 0 || index >= list.size() ? List.of() : List.of(list.get(index).place()));
    if (index < 0 || index >= list.size()) {
      getItems().remove(source);
      return;
    }
    Place wanted = list.get(index).place();
    for (Slot slot : workspace.project().get().analysis().slots()) {
      Table table = workspace.tables().table(slot).orElse(null);
      int row = table == null ? -1 : nearestRow(table, wanted);
      if (table != null && row >= 0) {
        boolean exact = table.origins().of(row).equals(wanted);
        place.setText(exact ? wanted.describe() : TEXTS.get("problems.skipped", wanted.describe()));
        if (!getItems().contains(source)) {
          getItems().add(source);
        }
        source.show(table, new RowMarks.SourceRows(), List.of());
        source.select(row);
        return;
      }
    }
    getItems().remove(source);
  }

  /** A row that reading skipped is not in the table, so its neighbour stands in for it. */
  private static int nearestRow(Table table, Place place) {
    if (place.column() > 0) {
      return table.rowAt(place);
    }
    return IntStream.of(0, -1, 1, -2, 2, -3, 3)
        .map(
            distance ->
                place.row() == 0
                    ? -1
                    : table.rowAt(new Place(place.file(), place.sheet(), place.row() + distance)))
        .filter(row -> row >= 0)
        .findFirst()
        .orElse(-1);
  }
}
