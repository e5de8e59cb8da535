package org.shiftlens.ui.join;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.shiftlens.join.JoinSide;
import org.shiftlens.join.Relationship;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Track;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.workspace.Workspace;

/** A tile with a diagram for each relationship. Those that the tables rule out say why. */
final class RelationshipPicker extends VBox {
  private static final Texts TEXTS = Texts.of(RelationshipPicker.class);

  /** Row by row, so that each stands beside its converse. */
  private static final List<List<Relationship>> LAYOUT =
      List.of(
          List.of(Relationship.INTERSECTS, Relationship.DURING, Relationship.CONTAINS),
          List.of(Relationship.EQUALS, Relationship.STARTS, Relationship.STARTED_BY),
          List.of(Relationship.NEAR, Relationship.FINISHES, Relationship.FINISHED_BY),
          List.of(Relationship.NEAR_BEFORE, Relationship.MEETS, Relationship.MET_BY),
          List.of(Relationship.NEAR_AFTER, Relationship.OVERLAPS, Relationship.OVERLAPPED_BY));

  private record Tile(
      Relationship relationship, ToggleButton button, Diagram diagram, Tooltip tip) {}

  private final Workspace workspace;
  private final Lens<Relationship> chosen;
  private final ToggleGroup group = new ToggleGroup();
  private final List<Tile> tiles = new ArrayList<>();
  private final Label ruledOut = Controls.paragraph("", "field-help");

  RelationshipPicker(Workspace workspace, Lens<Relationship> chosen) {
    super(4);
    this.workspace = workspace;
    this.chosen = chosen;
    getStylesheets().add(StyleSheets.of(RelationshipPicker.class, "join.css"));
    GridPane grid = new GridPane(4, 4);
    for (int column = 0; column < LAYOUT.get(0).size(); column++) {
      ColumnConstraints equal = new ColumnConstraints();
      equal.setPercentWidth(100.0 / LAYOUT.get(0).size());
      grid.getColumnConstraints().add(equal);
    }
    for (List<Relationship> row : LAYOUT) {
      grid.addRow(grid.getRowCount(), row.stream().map(this::tile).toArray(Node[]::new));
    }
    ruledOut.setId("relationships-ruled-out");
    HBox legend =
        new HBox(14, key(Slot.TARGET, Track.Kind.TARGET), key(Slot.JOIN, Track.Kind.JOIN));
    getChildren().addAll(legend, grid, Controls.unlessEmpty(ruledOut));
    workspace.tables().observe(this::show);
    group.selectedToggleProperty().addListener((property, old, selected) -> take());
  }

  private Node key(Slot slot, Track.Kind kind) {
    Rectangle swatch = new Rectangle(14, 6);
    swatch.fillProperty().bind(Diagram.colorOf(slot, workspace.services().theme()));
    Label label = Controls.label(kind.label(), "field-help");
    label.setGraphic(swatch);
    return label;
  }

  /** A disabled button shows no tooltip, so the pane around it has that. */
  private Node tile(Relationship relationship) {
    Diagram diagram = new Diagram(relationship, workspace.services().theme());
    ToggleButton button =
        new ToggleButton(relationship.label(), diagram) {
          @Override
          public void fire() {
            setSelected(true);
          }
        };
    button.setId("Relationship-" + relationship);
    button.getStyleClass().add("relationship");
    button.setToggleGroup(group);
    button.setMaxWidth(Double.MAX_VALUE);
    StackPane holder = new StackPane(button);
    Tooltip tip = new Tooltip();
    tip.setWrapText(true);
    tip.setMaxWidth(300);
    Tooltip.install(holder, tip);
    button.accessibleHelpProperty().bind(tip.textProperty());
    tiles.add(new Tile(relationship, button, diagram, tip));
    return holder;
  }

  private void take() {
    tiles.stream()
        .filter(tile -> tile.button() == group.getSelectedToggle())
        .forEach(tile -> workspace.edit(project -> chosen.with(project, tile.relationship())));
  }

  private void show() {
    Project project = workspace.project().get();
    boolean targetHasEnd = mayLast(project.join().target());
    boolean joinHasEnd = mayLast(project.join().join());
    for (Tile tile : tiles) {
      Optional<String> obstacle = tile.relationship().obstacle(targetHasEnd, joinHasEnd);
      tile.button().setDisable(obstacle.isPresent());
      tile.tip().setText(obstacle.orElse(tile.relationship().help()));
      tile.diagram().draw(targetHasEnd || obstacle.isPresent(), joinHasEnd || obstacle.isPresent());
      if (tile.relationship() == chosen.get(project)) {
        tile.button().setSelected(true);
      }
    }
    String instants =
        targetHasEnd ? "instants.join" : joinHasEnd ? "instants.target" : "instants.both";
    ruledOut.setText(targetHasEnd && joinHasEnd ? "" : TEXTS.get(instants));
  }

  /** Nothing is ruled out by a table whose columns are still to be chosen. */
  private static boolean mayLast(JoinSide side) {
    return side.span().from() == null || side.span().hasEnd();
  }
}
