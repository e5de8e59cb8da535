package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;

/** Opens the preview on a cell. It shows only while it has one to lead to. */
public final class SheetLink extends Button {
  private static final Texts TEXTS = Texts.of(SheetLink.class);

  private final SourceActions actions;

  public SheetLink(String id, SourceActions actions) {
    super("", new FontIcon(Feather.GRID));
    this.actions = actions;
    setId(id);
    setMinWidth(USE_PREF_SIZE);
    getStyleClass().addAll(Styles.SMALL, Styles.FLAT, "sheet-link");
    Controls.unlessEmpty(this);
  }

  /** Takes the first of the places that the preview can show. */
  public void leadTo(List<Place> places) {
    Place place = places.stream().filter(actions::canShow).findFirst().orElse(null);
    setOnAction(place == null ? null : event -> actions.show(place));
    setText(
        place == null
            ? ""
            : place.column() == 0
                ? TEXTS.get("link.row", Integer.toString(place.row()))
                : TEXTS.get("link.cell", new CellRef(place.row(), place.column()).toString()));
  }
}
