package org.shiftlens.ui.sheet;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.TableRow;

/** A row of the grid, marked as a whole while it is among the selected ones. */
final class MarkedRow extends TableRow<Integer> {
  private final BooleanBinding marked;

  MarkedRow(ObjectProperty<RowRange> range) {
    marked =
        Bindings.createBooleanBinding(
            () -> range.get().contains(getIndex()), range, indexProperty());
    marked.addListener(
        (property, was, now) ->
            pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), now));
  }
}
