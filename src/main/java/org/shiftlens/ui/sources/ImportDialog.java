package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.workspace.Workspace;

/**
 * Shows how a source is read, lets the user change each part of that, and tries each change. A
 * plain table shows with its column types, and any other beside its sheet.
 */
final class ImportDialog {
  private static final Texts TEXTS = Texts.of(ImportDialog.class);

  /** Who says how the sheet is laid out. */
  private enum Reading {
    AUTOMATIC,
    PLAIN,
    /** Last, since it takes the keyboard away from the list. */
    POINTED;

    static Reading of(@Nullable Recipe recipe) {
      return recipe == null ? AUTOMATIC : recipe.isPlain() ? PLAIN : POINTED;
    }
  }

  private final Services services;
  private final ImportTrial trial;
  private final GridView grid;
  private final ImportFields fields;
  private final PointingBar pointing;
  private final ImportBanner banner;
  private final Chooser<Reading> reading =
      new Chooser<>("import-layout", TEXTS.get("import.layout"), TEXTS::of);
  private final Label found = Controls.label("", Styles.TITLE_4);

  private final BorderPane pane = new BorderPane();
  private final BorderPane plain = new BorderPane();
  private final BooleanProperty usable = new SimpleBooleanProperty();
  private @Nullable SheetComparison comparison;

  ImportDialog(Workspace workspace, Workspace.Arrival arrival) {
    services = workspace.services();
    trial = new ImportTrial(workspace, arrival, this::update);
    grid = new GridView(services, "import-grid", TEXTS.get("import"));
    fields = new ImportFields(trial::change);
    pointing = new PointingBar(this::follow, () -> comparison().sheet().takeKeyboard());
    banner = new ImportBanner(trial);
  }

  /** Gives the source as the user settled it, unless they cancel. */
  void show(Consumer<Workspace.Arrival> settled) {
    build();
    Prompt dialog = new Prompt(TEXTS.get("import.title", trial.arrival().source().name()), pane);
    dialog.getDialogPane().getStylesheets().add(StyleSheets.of(ImportDialog.class, "import.css"));
    dialog.setResizable(true);
    Button use = dialog.confirm(TEXTS.get("import.use"), () -> settled.accept(trial.arrival()));
    use.disableProperty().bind(usable.not().or(trial.readingProperty()));
    dialog.setOnHiding(event -> trial.stop());
    update();
    dialog.ask();
  }

  /** Opens on a cell of the sheet. */
  void showAt(Place place, Consumer<Workspace.Arrival> settled) {
    show(settled);
    comparison().reveal(place);
    comparison().sheet().takeKeyboard();
  }

  private void build() {

    found.setId("import-found");

    ScrollPane typeList =
        new ScrollPane(
            new VBox(6, Controls.label(TEXTS.get("import.types"), "field-label"), fields.types()));
    typeList.setPrefWidth(290);
    typeList.setPadding(new Insets(8, 0, 0, 12));
    grid.leading().add(Controls.label(TEXTS.get("import.preview"), "field-label"));
    plain.setCenter(grid);
    plain.setRight(typeList);

    reading.setMinWidth(Region.USE_PREF_SIZE);
    reading.onChoice(this::readAs);
    HBox choices =
        new HBox(
            12,
            fields.layout(),
            banner.givenMonth(),
            ImportFields.captioned(TEXTS.get("import.layout"), reading));
    Button point =
        Controls.button(
            "import-point",
            TEXTS.get("point.start"),
            Feather.MOUSE_POINTER,
            () -> reading.setValue(Reading.POINTED),
            Styles.SMALL);
    BooleanBinding isPointed = reading.valueProperty().isEqualTo(Reading.POINTED);
    HBox headline = new HBox(found, Controls.spacer(), Controls.shownWhen(point, isPointed.not()));
    headline.setAlignment(Pos.CENTER_LEFT);
    VBox top =
        new VBox(
            10,
            Controls.shownWhen(headline, found.textProperty().isNotEmpty()),
            banner,
            choices,
            Controls.shownWhen(pointing, isPointed));
    top.setPadding(new Insets(0, 0, 8, 0));
    pane.setTop(top);
    pane.setBottom(new ImportProgress(trial, services.tasks(), pane));
    pane.setPrefSize(1040, 520);
    // On Linux a resizable dialog may open at its least size.
    pane.setMinSize(960, 500);
  }

  private void readAs(Reading picked) {
    if (picked == Reading.POINTED) {
      arrange();
      // The sheet can take the keyboard only once its pane has a skin.
      pane.applyCss();
      comparison().sheet().rewind();
      pointing.start(null);
    } else {
      follow(picked == Reading.PLAIN ? Recipe.PLAIN : null);
    }
  }

  private void follow(@Nullable Recipe recipe) {
    trial.change(chosen -> ImportFields.withRecipe(chosen, recipe));
  }

  private void update() {
    Recipe recipe = trial.chosen().recipe();
    boolean stillPointing = reading.getValue() == Reading.POINTED && pointing.wantsCell();
    reading.offer(List.of(Reading.values()), stillPointing ? Reading.POINTED : Reading.of(recipe));
    arrange();
    if (reading.getValue() == Reading.POINTED) {
      if (!stillPointing) {
        pointing.start(recipe);
      }
      comparison().sheet().light(pointing.cells());
    }
  }

  private void arrange() {
    Imported imported = trial.imported();

    boolean beside =
        imported.layout().isReshaped()
            || reading.getValue() == Reading.POINTED
            || imported.asks(Imported.Topic.LAYOUT)
            || imported.asks(Imported.Topic.MONTH);
    usable.set(
        trial.obstacle().isEmpty()
            && (reading.getValue() != Reading.POINTED
                || Reading.of(trial.chosen().recipe()) == Reading.POINTED));
    banner.update();
    found.setText(beside ? Findings.of(imported) : "");
    fields.show(imported);

    if (beside) {
      comparison().show(imported);
      pane.setCenter(comparison());
    } else {
      grid.show(imported.table(), new RowMarks.SourceRows(), List.of());
      pane.setCenter(plain);
    }
  }

  /** Made when first needed, when the dialog also grows to hold both sides. */
  private SheetComparison comparison() {
    if (comparison == null) {
      comparison = new SheetComparison(services, this::pointAt);
      Rectangle2D screen = Screen.getPrimary().getVisualBounds();
      pane.setPrefSize(
          Math.min(1500, screen.getWidth() - 70), Math.min(760, screen.getHeight() - 150));
      pane.setMinSize(Math.min(1200, pane.getPrefWidth()), Math.min(620, pane.getPrefHeight()));
      if (pane.getScene() != null && pane.getScene().getWindow().isShowing()) {
        pane.getScene().getWindow().sizeToScene();
        pane.getScene().getWindow().centerOnScreen();
      }
    }
    return comparison;
  }

  private boolean pointAt(CellRef cell) {
    if (reading.getValue() != Reading.POINTED || !pointing.wantsCell()) {
      return false;
    }
    pointing.pointAt(cell);
    comparison().sheet().light(pointing.cells());
    return true;
  }
}
