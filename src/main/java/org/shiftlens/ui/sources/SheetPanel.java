package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Layout;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.project.SheetSearch;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;

/** The sheets of a source as they stand, one at a time, with a key to the roles of their cells. */
final class SheetPanel extends BorderPane {
  private static final Texts TEXTS = Texts.of(SheetPanel.class);

  private final Chooser<SheetView> chooser =
      new Chooser<>("sheet-shown", TEXTS.get("sheet.shown"), SheetPanel::nameOf);
  private final Label atCursor = Controls.label("", Styles.TEXT_MUTED);
  private final Consumer<Place> chosen;
  private @Nullable CellsInView cells;

  SheetPanel(Consumer<Place> chosen) {
    this.chosen = chosen;
    atCursor.setId("sheet-cursor");
    chooser.getStyleClass().add(Styles.SMALL);
    chooser.setMaxWidth(240);
    chooser.onChoice(this::turnTo);
    Label title = Controls.label(TEXTS.get("sheet.title"), "field-label");
    title.setMinWidth(USE_PREF_SIZE);
    HBox bar =
        new HBox(
            title,
            Controls.shownWhen(chooser, Bindings.size(chooser.getItems()).greaterThan(1)),
            Controls.spacer(),
            atCursor);
    bar.getStyleClass().add("sheet-bar");
    HBox key = new HBox();
    key.getStyleClass().add("sheet-key");
    for (SheetView.Role role : EnumSet.complementOf(EnumSet.of(SheetView.Role.EMPTY))) {
      SheetTile sample = new SheetTile();
      sample.show(null, TEXTS.of(role), role);
      key.getChildren().add(sample);
    }
    setTop(bar);
    setBottom(key);
    setMinWidth(320);
  }

  /** Stays on the sheet and the cell that the user was at. */
  void show(Layout layout) {
    CellsInView before = cells;
    boolean focused = before != null && before.isFocused();
    chooser.getItems().setAll(layout.sheets());
    Optional<SheetView> same =
        Optional.ofNullable(before)
            .flatMap(shown -> SheetSearch.sheetAt(layout, shown.sheet().place()));
    chooser.setValue(same.or(() -> layout.sheets().stream().findFirst()).orElse(null));
    if (layout.sheets().isEmpty()) {
      cells = null;
      setCenter(null);
    }
    if (cells != null && before != null && same.isPresent()) {
      cells.reveal(before.cursorCellProperty().get(), List.of());
    }
    if (focused) {
      takeKeyboard();
    }
  }

  /** Turns to the first of the cells, and lights them all. */
  void reveal(List<Place> places) {
    chooser.getItems().stream()
        .filter(sheet -> !places.isEmpty() && SheetSearch.holds(sheet, places.get(0)))
        .findFirst()
        .ifPresent(chooser::setValue);
    List<CellRef> refs = refsOf(places);
    light(refs);
    if (cells != null && !refs.isEmpty()) {
      cells.reveal(refs.get(0), refs);
    }
  }

  /** On the sheet in view, which does not move. */
  void light(List<CellRef> refs) {
    if (cells != null) {
      cells.light(refs);
    }
  }

  /** Those on the sheet in view. A whole row is known by its first cell. */
  List<CellRef> refsOf(List<Place> places) {
    return places.stream()
        .filter(
            place -> place.row() > 0 && cells != null && SheetSearch.holds(cells.sheet(), place))
        .map(place -> new CellRef(place.row(), Math.max(1, place.column())))
        .toList();
  }

  /** Goes to the top left corner, with no cell lit. */
  void rewind() {
    if (cells != null) {
      cells.light(List.of());
      cells.reveal(new CellRef(1, 1), List.of());
    }
  }

  void takeKeyboard() {
    if (cells != null) {
      cells.requestFocus();
    }
  }

  private void turnTo(SheetView sheet) {
    CellsInView made =
        new CellsInView(
            sheet, cell -> chosen.accept(sheet.place().withCell(cell.row(), cell.column())));
    atCursor.textProperty().bind(made.cursorCellProperty().map(cell -> describe(made, cell)));
    made.accessibleTextProperty().bind(atCursor.textProperty());
    cells = made;
    setCenter(made);
  }

  private static String describe(CellsInView cells, CellRef cell) {
    SheetView.Role role = cells.sheet().role(cell.row(), cell.column());
    String text =
        SheetTile.spell(cells.sheet().text(cell.row(), cell.column()), SheetView.Role.USED);
    return cell + " · " + TEXTS.of(role) + (text.isEmpty() ? "" : " · " + text);
  }

  private static String nameOf(SheetView sheet) {
    Place place = sheet.place();
    return place.sheet().isEmpty() ? place.file() : place.sheet() + " (" + place.file() + ")";
  }
}
