package org.shiftlens.ui.sources;

import java.util.List;
import java.util.function.Predicate;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.io.read.Imported;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Echo;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/**
 * A sheet beside the table that was made of it, above what reading noticed. Each leads to the
 * others.
 */
final class SheetComparison extends BorderPane {
  private static final Texts TEXTS = Texts.of(SheetComparison.class);
  private static final int NOTICE_HEIGHT = 24;
  private static final int NOTICES_IN_VIEW = 3;

  private final SheetPanel sheet;
  private final GridView grid;
  private final ListView<Problem> notices = new ListView<>();
  private final Label noticeCount = Controls.label("", "field-label");
  private final VBox noticeBox = new VBox(4, noticeCount, notices);
  private final Services services;
  private final Tasks.Worker search;
  private final Echo echo = new Echo();
  private @Nullable Imported shown;

  /**
   * @param taken is offered each cell that the user chooses; if it declines, the cell's row is
   *     chosen
   */
  SheetComparison(Services services, Predicate<CellRef> taken) {
    this.services = services;
    search = services.tasks().newWorker();
    sheet =
        new SheetPanel(
            place -> {
              if (!taken.test(new CellRef(place.row(), place.column()))) {
                choose(place, false);
              }
            });
    grid = new GridView(services, "import-made", TEXTS.get("made.title"));
    grid.leading().add(Controls.label(TEXTS.get("made.title"), "field-label"));
    echo.onChange(
        grid.currentRowProperty(),
        row ->
            sheet.reveal(
                shown == null || row.intValue() < 0
                    ? List.of()
                    : shown.table().origins().cellsOf(row.intValue())));
    notices.setId("import-notices");
    notices.setAccessibleText(TEXTS.get("notices"));
    notices.setFixedCellSize(NOTICE_HEIGHT);
    notices.setCellFactory(
        list -> new TextFieldListCell<>(Controls.labels(SheetComparison::describe, "")));
    notices
        .getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, old, notice) -> {
              if (notice != null) {
                reveal(notice.place());
              }
            });
    noticeCount.setGraphic(Controls.icon(Feather.ALERT_TRIANGLE, "attention"));
    noticeBox.setPadding(new Insets(8, 0, 0, 0));
    SplitPane sides = new SplitPane(sheet, grid);
    sides.setDividerPositions(0.6);
    sides.getStyleClass().add("sheet-sides");
    setCenter(sides);
  }

  SheetPanel sheet() {
    return sheet;
  }

  void show(Imported imported) {
    if (shown != null && shown.table() == imported.table()) {
      return;
    }
    search.cancel();
    shown = imported;
    grid.show(imported.table());
    sheet.show(imported.layout());
    List<Problem> problems = imported.table().problems();
    notices.setItems(FXCollections.observableList(problems));
    notices.setPrefHeight(NOTICE_HEIGHT * Math.min(NOTICES_IN_VIEW, problems.size()) + 4);
    noticeCount.setText(TEXTS.get("notices.count", problems.size()));
    setBottom(problems.isEmpty() ? null : noticeBox);
  }

  /** Shows a cell, and the row that was made of it, if any. */
  void reveal(Place place) {
    choose(place, true);
  }

  private void choose(Place place, boolean scrolling) {
    if (shown == null) {
      return;
    }
    Table table = shown.table();
    search.start(
        TEXTS.get("made.finding"),
        progress -> table.rowAt(place),
        row -> {
          echo.mute(() -> grid.select(row));
          List<Place> cells = row < 0 ? List.of(place) : table.origins().cellsOf(row);
          if (scrolling) {
            sheet.reveal(cells);
          } else {
            sheet.light(sheet.refsOf(cells));
          }
        },
        services.messages()::refuse);
  }

  private static String describe(Problem notice) {
    return notice.describe().replace('\n', ' ');
  }
}
