package org.shiftlens.io.read.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Refusal;

/**
 * A sheet held whole, with what each cell was taken for. Inside this package, all counts from 0.
 */
final class SheetCells implements SheetView {
  private static final String[] NO_CELLS = new String[0];
  private static final Role[] ROLES = Role.values();

  private final Place place;
  private final List<String[]> rows;
  private final byte[][] roles;
  private final int width;
  private final boolean turned;

  private SheetCells(Place place, List<String[]> rows, byte[][] roles, int width, boolean turned) {
    this.place = place;
    this.rows = rows;
    this.roles = roles;
    this.width = width;
    this.turned = turned;
  }

  private static SheetCells of(Place place, List<String[]> rows) {
    return new SheetCells(
        place,
        rows,
        rows.stream().map(row -> new byte[row.length]).toArray(byte[][]::new),
        rows.stream().mapToInt(row -> row.length).max().orElse(0),
        false);
  }

  static SheetCells topOf(Sheet sheet) {
    List<String[]> rows = new ArrayList<>();
    sheet.head().rows().forEach(line -> put(rows, line.number() - 1, line.cells()));
    return of(sheet.place(), rows);
  }

  /** Takes all of the sheet's rows. */
  static SheetCells of(Sheet sheet) throws IOException {
    List<String[]> rows = new ArrayList<>();
    int first = 0;
    String unfinished = "";
    for (Rows.Batch batch = sheet.next(); batch != null; batch = sheet.next()) {
      int start = first;
      Rows.Fed fed =
          (unfinished.isEmpty() ? batch : batch.after(unfinished))
              .feed(
                  new Rows.Sink() {
                    @Override
                    public void row(int index, String[] cells) {
                      put(rows, start + index, cells.clone());
                    }

                    @Override
                    public void malformed(int index, String line) {
                      throw new Refusal(
                          Remark.STRAY_QUOTE
                              .about(sheet.place().withRow(start + index + 1), new String[] {line})
                              .describe());
                    }
                  });
      first += fed.rowCount();
      unfinished = fed.unfinished();
      sheet.progress().report(sheet.share() / 2);
    }
    return of(sheet.place(), rows);
  }

  /** The same cells, with rows for columns. */
  SheetCells turned() {
    return new SheetCells(place, rows, roles, width, !turned);
  }

  int rows() {
    return turned ? width : rows.size();
  }

  int columns() {
    return turned ? rows.size() : width;
  }

  String at(int row, int column) {
    return turned ? text(column + 1, row + 1) : text(row + 1, column + 1);
  }

  /** The columns in which a row holds anything. */
  int[] filled(int row) {
    return IntStream.range(
            0, turned || row < 0 || row >= rows.size() ? columns() : rows.get(row).length)
        .filter(column -> !at(row, column).isEmpty())
        .toArray();
  }

  String line(int row) {
    return IntStream.of(filled(row))
        .mapToObj(column -> at(row, column))
        .collect(Collectors.joining("  "));
  }

  /** Where a cell stands in the sheet, however that is turned. */
  CellRef ref(int row, int column) {
    return turned ? new CellRef(column + 1, row + 1) : new CellRef(row + 1, column + 1);
  }

  Place placeOf(int row, int column) {
    return place.withCell(ref(row, column).row(), ref(row, column).column());
  }

  /** A cell in a fixed row of a row's own column, or in a fixed column of its own row. */
  Trail.Step step(int line, boolean isRow) {
    return isRow != turned
        ? new Trail.Step(line + 1, true, 0, false)
        : new Trail.Step(0, false, line + 1, true);
  }

  void mark(int row, int column, Role role) {
    if (!at(row, column).isEmpty()) {
      roles[turned ? column : row][turned ? row : column] = (byte) role.ordinal();
    }
  }

  /** Marks those of a row's cells that have no role yet. */
  void markRest(int row, Role role) {
    IntStream.of(filled(row))
        .filter(column -> isOpen(row, column))
        .forEach(column -> mark(row, column, role));
  }

  boolean isOpen(int row, int column) {
    return role(ref(row, column).row(), ref(row, column).column()) == Role.UNUSED;
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public int rowCount() {
    return rows.size();
  }

  @Override
  public int columnCount() {
    return width;
  }

  @Override
  public String text(int row, int column) {
    return row < 1 || row > rows.size() || column < 1 || column > rows.get(row - 1).length
        ? ""
        : rows.get(row - 1)[column - 1];
  }

  @Override
  public Role role(int row, int column) {
    if (text(row, column).isEmpty()) {
      return Role.EMPTY;
    }
    return roles[row - 1][column - 1] == 0 ? Role.UNUSED : ROLES[roles[row - 1][column - 1]];
  }

  private static void put(List<String[]> rows, int index, String[] cells) {
    while (rows.size() < index) {
      rows.add(NO_CELLS);
    }
    rows.add(cells);
  }
}
