package org.shiftlens.ui.attendance;

import java.util.Optional;

/**
 * Where the overview's chart, headings and cells lie in a viewport. It scrolls by whole cells.
 *
 * @param firstLine the topmost person in view
 * @param firstColumn the leftmost day in view
 */
record CalendarLayout(
    double width, double height, int lines, int columns, int firstLine, int firstColumn) {
  static final double NAMES = 170;
  static final double BALANCES = 74;
  static final double CHART_TOP = 12;
  static final double CHART_BOTTOM = 96;
  static final double CELLS_TOP = 144;
  static final double LINE = 20;

  private static final double NARROWEST = 20;
  private static final double WIDEST = 64;

  /** A cell; a line of -1 stands for the chart and the headings above it. */
  record Spot(int line, int column) {}

  double cellWidth() {
    return Math.max(NARROWEST, Math.min(WIDEST, Math.floor(room() / Math.max(1, columns))));
  }

  /** How many fit in whole. */
  int columnsInView() {
    return Math.max(1, (int) (room() / cellWidth()));
  }

  int linesInView() {
    return Math.max(1, (int) ((height - CELLS_TOP) / LINE));
  }

  int endColumn() {
    return Math.min(columns, firstColumn + columnsInView());
  }

  /** Includes a line that is cut off at the bottom. */
  int endLine() {
    return Math.min(lines, firstLine + linesInView() + 1);
  }

  double x(int column) {
    return NAMES + (column - firstColumn) * cellWidth();
  }

  double y(int line) {
    return CELLS_TOP + (line - firstLine) * LINE;
  }

  Optional<Spot> spotAt(double x, double y) {
    int column = firstColumn + (int) ((x - NAMES) / cellWidth());
    int line = y < CELLS_TOP ? -1 : firstLine + (int) ((y - CELLS_TOP) / LINE);
    return x < NAMES || column >= endColumn() || line >= lines
        ? Optional.empty()
        : Optional.of(new Spot(line, column));
  }

  private double room() {
    return width - NAMES - BALANCES;
  }
}
