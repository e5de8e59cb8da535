package org.shiftlens.ui.support;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the small controls that every view has, alike and with accessible names. */
public final class Controls {
  private Controls() {}

  public static Label label(String text, String... styleClasses) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styleClasses);
    return label;
  }

  public static Label paragraph(String text, String... styleClasses) {
    return wrapping(label(text, styleClasses));
  }

  /** Makes it wrap, and always get the height it needs. */
  public static <L extends Labeled> L wrapping(L labeled) {
    labeled.setWrapText(true);
    labeled.setMinHeight(Region.USE_PREF_SIZE);
    return labeled;
  }

  public static Button button(
      String id, String text, @Nullable Ikon icon, Runnable action, String... styleClasses) {
    Button button = new Button(text, icon == null ? null : new FontIcon(icon));
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.getStyleClass().addAll(styleClasses);
    button.setOnAction(event -> action.run());
    return button;
  }

  /** A button that shows only its icon; its name is its tooltip. */
  public static Button iconButton(String id, String name, Ikon icon, Runnable action) {
    return named(button(id, "", icon, action, Styles.BUTTON_ICON, Styles.FLAT), name);
  }

  public static Hyperlink link(String id, String text, Runnable action) {
    Hyperlink link = new Hyperlink(text);
    link.setId(id);
    link.setOnAction(event -> action.run());
    return link;
  }

  /** A small, flat menu for a tool bar. */
  public static MenuButton menu(String id, String text, @Nullable Ikon icon, List<MenuItem> items) {
    MenuButton menu = new MenuButton(text, icon == null ? null : new FontIcon(icon));
    menu.setId(id);
    menu.getStyleClass().addAll(Styles.SMALL, Styles.FLAT);
    menu.setMinWidth(Region.USE_PREF_SIZE);
    menu.getItems().setAll(items);
    return menu;
  }

  public static FontIcon icon(Ikon icon, String styleClass) {
    FontIcon sign = new FontIcon(icon);
    sign.getStyleClass().add(styleClass);
    return sign;
  }

  /** A paragraph behind a sign that says how serious it is. */
  public static Label notice(String text, Ikon icon, String styleClass) {
    Label label = paragraph(text);
    label.setGraphic(icon(icon, styleClass));
    label.setGraphicTextGap(8);
    return label;
  }

  public static TextField textField(String id) {
    TextField field = new TextField();
    field.setId(id);
    return field;
  }

  /** Shows its name while it is empty. */
  public static <F extends TextField> F prompting(F field, String id, String name) {
    field.setId(id);
    field.setPromptText(name);
    field.setAccessibleText(name);
    return field;
  }

  public static <C extends Control> C named(C control, String name) {
    control.setAccessibleText(name);
    control.setTooltip(new Tooltip(name));
    return control;
  }

  /** The control below its caption. */
  public static VBox captioned(String caption, Control control) {
    Label label = label(caption, "field-label");
    label.setLabelFor(control);
    control.setAccessibleText(caption);
    control.setMaxWidth(Double.MAX_VALUE);
    VBox field = new VBox(3, label, control);
    HBox.setHgrow(field, Priority.ALWAYS);
    return field;
  }

  public static MenuItem menuItem(String id, String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setId(id);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** A check box in a menu that stays open. It does not tick itself: its owner keeps the truth. */
  public static CustomMenuItem tickItem(String text, Runnable toggle) {
    CheckBox box =
        new CheckBox(text) {
          @Override
          public void fire() {}
        };
    box.setMnemonicParsing(false);
    // Only the box takes the click, so it is made wider than its text.
    box.setMinWidth(220);
    box.setFocusTraversable(false);
    CustomMenuItem item = new CustomMenuItem(box, false);
    item.setOnAction(event -> toggle.run());
    return item;
  }

  /** Whether a node is in a scene, and neither it nor anything around it is hidden. */
  public static ObservableValue<Boolean> inView(Node node) {
    return node.sceneProperty().flatMap(scene -> unhidden(node)).orElse(false);
  }

  private static ObservableValue<Boolean> unhidden(Node node) {
    return node.visibleProperty()
        .flatMap(
            visible ->
                visible
                    ? node.parentProperty().flatMap(Controls::unhidden).orElse(true)
                    : node.visibleProperty());
  }

  /** Nodes side by side, each in the middle of the height. */
  public static HBox row(double spacing, Node... nodes) {
    HBox row = new HBox(spacing, nodes);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  /** Fits the content to its width, and scrolls it up and down. */
  public static ScrollPane scroller(Node content) {
    ScrollPane scroller = new ScrollPane(content);
    scroller.setFitToWidth(true);
    return scroller;
  }

  /** Takes up the spare width of a row. */
  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Shows the node, and gives it room, only while the condition holds. */
  public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(condition);
    return node;
  }

  /** Shows it, and gives it room, only while it has a text. */
  public static <L extends Labeled> L unlessEmpty(L labeled) {
    return shownWhen(labeled, labeled.textProperty().isNotEmpty());
  }

  /** Replaces the children only if they differ, so that the keyboard stays where it is. */
  public static void showOnly(Pane pane, List<? extends Node> children) {
    if (!pane.getChildren().equals(children)) {
      pane.getChildren().setAll(children);
    }
  }

  /**
   * The part of a node that has the keyboard. JavaFX's own flag stays set once it left the scene.
   */
  public static Optional<Node> focusedIn(Node node) {
    return Optional.ofNullable(node.getScene())
        .map(Scene::getFocusOwner)
        .filter(
            owner ->
                Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(node::equals));
  }

  /** A handler of key presses that heeds only one key. */
  public static EventHandler<KeyEvent> onKey(KeyCode key, Runnable action) {
    return event -> {
      if (event.getCode() == key) {
        action.run();
      }
    };
  }

  /** Keeps the control that has the keyboard in view. */
  public static void followFocus(ScrollPane scroller) {
    ChangeListener<Node> follow =
        (property, old, focused) -> {
          if (focused != null && scroller.getContent().isFocusWithin()) {
            scrollTo(
                scroller, focused instanceof TitledPane fold ? fold.lookup(".title") : focused);
          }
        };
    ObservableValue<Node> focusOwner = scroller.sceneProperty().flatMap(Scene::focusOwnerProperty);
    focusOwner.addListener(follow);
  }

  /** Scrolls up or down as little as it takes to show a node of the content. */
  public static void scrollTo(ScrollPane scroller, Node node) {
    Bounds bounds = scroller.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
    double height = scroller.getViewportBounds().getHeight();
    double range = scroller.getContent().getLayoutBounds().getHeight() - height;
    if (range > 0) {
      double top =
          Math.min(
              Math.max(scroller.getVvalue() * range, bounds.getMaxY() - height), bounds.getMinY());
      scroller.setVvalue(top / range);
    }
  }

  /** For choice boxes, which never turn text back into a value. */
  public static <T> StringConverter<T> labels(Function<T, String> label, String ofNull) {
    return new StringConverter<>() {
      @Override
      public String toString(@Nullable T value) {
        return value == null ? ofNull : label.apply(value);
      }

      @Override
      public T fromString(String text) {
        throw new UnsupportedOperationException();
      }
    };
  }
}
