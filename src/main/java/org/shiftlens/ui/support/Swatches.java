package org.shiftlens.ui.support;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Theme;
import org.shiftlens.timeline.Shade;

/** Small samples of colour and pattern, for legends, totals and grids. */
public final class Swatches {
  private static final double WIDTH = 14;
  private static final double HEIGHT = 11;
  private static final double ARC = 4;

  private Swatches() {}

  public static Node of(Shade shade, ObservableValue<Theme> theme) {
    return of(shade::ink, theme);
  }

  public static Node of(Function<Theme, Ink> ink, ObservableValue<Theme> theme) {
    return of(ink, theme, HEIGHT);
  }

  public static Node line(Function<Theme, Ink> ink, ObservableValue<Theme> theme) {
    return of(ink, theme, 2);
  }

  private static Node of(Function<Theme, Ink> ink, ObservableValue<Theme> theme, double height) {
    Rectangle swatch = new Rectangle(WIDTH, height);
    swatch.getStyleClass().add("swatch");
    swatch.setArcWidth(ARC);
    swatch.setArcHeight(ARC);
    swatch.setStrokeType(StrokeType.INSIDE);
    swatch
        .fillProperty()
        .bind(
            Bindings.createObjectBinding(
                () -> CanvasSurface.paintOf(ink.apply(theme.getValue())), theme));
    swatch
        .strokeProperty()
        .bind(
            Bindings.createObjectBinding(
                () -> CanvasSurface.colorOf(ink.apply(theme.getValue()).edge()), theme));
    return swatch;
  }
}
