package org.shiftlens.ui.sources;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.CellRef;

/** One cell of a sheet on screen. Each role has a lettering of its own as well as a colour. */
final class SheetTile extends Label {
  private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
  private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
  private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
  private static final int MOST_LETTERS = 200;
  private static final Map<SheetView.Role, PseudoClass> ROLES =
      Stream.of(SheetView.Role.values())
          .collect(
              Collectors.toMap(
                  role -> role,
                  role -> PseudoClass.getPseudoClass(role.name().toLowerCase(Locale.ROOT))));

  private @Nullable CellRef cell;

  SheetTile() {
    getStyleClass().add("sheet-tile");
  }

  /** The text as a tile shows it: in one line, and a sum behind its sign. */
  static String spell(String text, SheetView.Role role) {
    String line = text.substring(0, Math.min(text.length(), MOST_LETTERS)).replaceAll("\\s+", " ");
    return role == SheetView.Role.SUM && !line.isEmpty() ? "Σ " + line : line;
  }

  /** Null for a row's number, a column's letter and a sample of the key. */
  @Nullable CellRef cell() {
    return cell;
  }

  void showHeading(String text, boolean lit) {
    show(null, text, SheetView.Role.EMPTY);
    pseudoClassStateChanged(HEADING, true);
    mark(lit, false);
  }

  void show(@Nullable CellRef shown, String text, SheetView.Role role) {
    cell = shown;
    setText(spell(text, role));
    pseudoClassStateChanged(HEADING, false);
    ROLES.forEach((each, style) -> pseudoClassStateChanged(style, each == role));
  }

  void mark(boolean lit, boolean cursor) {
    pseudoClassStateChanged(LIT, lit);
    pseudoClassStateChanged(CURSOR, cursor);
  }
}
