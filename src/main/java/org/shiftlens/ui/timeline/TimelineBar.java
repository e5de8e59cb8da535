package org.shiftlens.ui.timeline;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.export.Export;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.layout.Zoom;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Toggles;

/** The one row of controls above the timeline. What does not fit moves into an overflow menu. */
final class TimelineBar extends ToolBar {
  private static final Texts TEXTS = Texts.of(TimelineBar.class);

  private final HBox chooserSlot = new HBox();
  private final Map<Zoom, ToggleButton> zooms = new EnumMap<>(Zoom.class);

  TimelineBar(Commands commands, Consumer<Export<Drawing>> onSave) {
    TimelineModel model = commands.model();
    chooserSlot.setAlignment(Pos.CENTER_LEFT);
    HBox gaps =
        new HBox(
            Controls.iconButton(
                "timeline-previous-gap",
                TEXTS.get("gap.previous"),
                Feather.CHEVRONS_LEFT,
                () -> commands.gap(false)),
            nextGap(commands));
    MenuButton save =
        Controls.named(new MenuButton("", new FontIcon(Feather.DOWNLOAD)), TEXTS.get("save"));
    save.setId("timeline-save");
    save.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, Tweaks.NO_ARROW);
    for (Export<Drawing> export : Export.OF_DRAWINGS) {
      String name = TEXTS.get("save." + export.id());
      save.getItems()
          .add(
              Controls.menuItem("timeline-save-" + export.id(), name, () -> onSave.accept(export)));
    }
    DayField day = new DayField(commands);
    HBox paging =
        new HBox(
            Controls.iconButton(
                "timeline-earlier",
                TEXTS.get("earlier"),
                Feather.CHEVRON_LEFT,
                () -> model.navigation.page(false)),
            day,
            Controls.iconButton(
                "timeline-later",
                TEXTS.get("later"),
                Feather.CHEVRON_RIGHT,
                () -> model.navigation.page(true)));
    HBox magnifiers =
        new HBox(
            Controls.iconButton(
                "timeline-zoom-out",
                TEXTS.get("zoomOut"),
                Feather.ZOOM_OUT,
                () -> commands.zoom(false)),
            Controls.iconButton(
                "timeline-zoom-in",
                TEXTS.get("zoomIn"),
                Feather.ZOOM_IN,
                () -> commands.zoom(true)));
    List.of(gaps, paging, magnifiers).forEach(group -> group.setAlignment(Pos.CENTER));
    getItems()
        .addAll(
            searchField(model),
            chooserSlot,
            Controls.spacer(),
            zoomButtons(commands),
            paging,
            magnifiers,
            gaps,
            save);
    // The chooser stays usable, as another choice may be what brings a timeline back.
    getItems().stream()
        .filter(item -> !item.equals(chooserSlot))
        .forEach(item -> item.disableProperty().bind(model.frameProperty().isNull()));
    model
        .frameProperty()
        .addListener(
            (property, old, frame) -> {
              markZoom(model);
              commands.focusDay().ifPresent(day::display);
              gaps.setVisible(frame == null || frame.chart().gapShade() != null);
              gaps.setManaged(gaps.isVisible());
            });
  }

  void setLaneChooser(@Nullable Node chooser) {
    chooserSlot.getChildren().setAll(Stream.ofNullable(chooser).toList());
  }

  private static Button nextGap(Commands commands) {
    Button button =
        Controls.button(
            "timeline-next-gap",
            TEXTS.get("gap.nextLabel"),
            Feather.CHEVRONS_RIGHT,
            () -> commands.gap(true));
    button.setContentDisplay(ContentDisplay.RIGHT);
    return Controls.named(button, TEXTS.get("gap.next"));
  }

  private static TextField searchField(TimelineModel model) {
    CustomTextField field =
        Controls.prompting(new CustomTextField(), "timeline-search", TEXTS.get("search"));
    field.setLeft(new FontIcon(Feather.SEARCH));

    field.textProperty().bindBidirectional(model.search);
    field.setOnKeyPressed(Controls.onKey(KeyCode.ESCAPE, field::clear));
    return field;
  }

  private HBox zoomButtons(Commands commands) {

    for (Zoom zoom : Zoom.values()) {
      ToggleButton button = Toggles.of("timeline-" + Choice.argumentOf(zoom), zoom);
      button.setOnAction(
          event -> {
            commands.show(zoom);
            markZoom(commands.model());
          });
      zooms.put(zoom, button);
    }
    return Toggles.pills(zooms.values());
  }

  private void markZoom(TimelineModel model) {
    Zoom level = model.navigation.zoomLevel().orElse(null);
    zooms.forEach((zoom, button) -> button.setSelected(zoom == level));
  }
}
