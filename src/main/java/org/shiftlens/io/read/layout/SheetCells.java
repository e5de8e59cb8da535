package org.shiftlens.io.read.layout;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
public final class SheetCells implements SheetView {
  private static final String[] NO_CELLS = new String[0];
  private static final Role[] ROLES = Role.values();

  /** A larger merged area is a banner, and no value of its cells. */
  private static final int MOST_MERGED = 10_000;

  /**
   * What all views of a sheet share.
   *
   * @param merged for each cell that a merged one covers, that cell
   */
  private record Held(
      Place place, List<String[]> rows, byte[][] roles, int width, Map<CellRef, CellRef> merged) {}

  private final Held held;
  private final boolean turned;
  private final int firstColumn;
  private final int endColumn;

  private SheetCells(Held held, boolean turned, int firstColumn, int endColumn) {
    this.held = held;
    this.turned = turned;
    this.firstColumn = firstColumn;
    this.endColumn = endColumn;
  }

  public static SheetCells topOf(Sheet sheet) {
    List<String[]> rows = new ArrayList<>();
    sheet.head().rows().forEach(line -> put(rows, line.number() - 1, line.cells()));
    return holding(sheet.place(), rows, List.of());
  }

  /** Takes all of the sheet's rows. */
  public static SheetCells of(Sheet sheet) throws IOException {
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
    return holding(sheet.place(), rows, sheet.merges());
  }

  /** The same cells, with rows for columns. */
  public SheetCells turned() {
    return new SheetCells(held, !turned, 0, turned ? held.width() : held.rows().size());
  }

  /** A region of the same cells, outside which all seem empty. Columns keep their numbers. */
  public SheetCells between(int first, int end) {
    return new SheetCells(held, turned, Math.max(first, firstColumn), Math.min(end, endColumn));
  }

  public int rows() {
    return turned ? held.width() : held.rows().size();
  }

  public int columns() {
    return endColumn;
  }

  public String at(int row, int column) {
    if (column < firstColumn || column >= endColumn) {
      return "";
    }
    return turned ? text(column + 1, row + 1) : text(row + 1, column + 1);
  }

  /**
   * The text of the merged cell that covers this one, if that begins at or after a row and column.
   */
  public String covering(int row, int column, int fromRow, int fromColumn) {
    CellRef origin = held.merged().isEmpty() ? null : held.merged().get(ref(row, column));
    CellRef corner = ref(fromRow, fromColumn);
    return origin == null || origin.row() < corner.row() || origin.column() < corner.column()
        ? ""
        : text(origin.row(), origin.column());
  }

  /** The columns in which a row holds anything. */
  public int[] filled(int row) {
    IntList columns = new IntArrayList();
    int end =
        turned || row < 0 || row >= rows()
            ? endColumn
            : Math.min(endColumn, held.rows().get(row).length);
    for (int column = firstColumn; column < end; column++) {
      if (!at(row, column).isEmpty()) {
        columns.add(column);
      }
    }
    return columns.toIntArray();
  }

  /** Those of them that have no role yet. */
  public int[] open(int row) {
    return IntStream.of(filled(row)).filter(column -> isOpen(row, column)).toArray();
  }

  public List<String> texts(int row, int[] columns) {
    return IntStream.of(columns).mapToObj(column -> at(row, column)).toList();
  }

  /** A row's filled cells as one text. */
  public String line(int row) {
    return String.join(" ", texts(row, filled(row)));
  }

  /** The first thing that a row holds, or nothing. */
  public String firstIn(int row) {
    int column = firstColumn;
    while (column < endColumn && at(row, column).isEmpty()) {
      column++;
    }
    return at(row, column);
  }

  /** Where a cell stands in the sheet, however that is turned. */
  public CellRef ref(int row, int column) {
    return turned ? new CellRef(column + 1, row + 1) : new CellRef(row + 1, column + 1);
  }

  public Place placeOf(int row, int column) {
    return place().withCell(ref(row, column).row(), ref(row, column).column());
  }

  /** A cell in a fixed row of a row's own column, or in a fixed column of its own row. */
  public Trail.Step step(int line, boolean isRow) {
    return isRow != turned
        ? new Trail.Step(line + 1, true, 0, false)
        : new Trail.Step(0, false, line + 1, true);
  }

  public void mark(int row, int column, Role role) {
    if (!at(row, column).isEmpty()) {
      held.roles()[turned ? column : row][turned ? row : column] = (byte) role.ordinal();
    }
  }

  /** Marks those of a row's cells that have no role yet. */
  public void markRest(int row, Role role) {
    for (int column : filled(row)) {
      if (isOpen(row, column)) {
        mark(row, column, role);
      }
    }
  }

  /** Marks a header's row, and the rows above it as titles. */
  public void markHeader(int header) {
    for (int row = 0; row <= header; row++) {
      markRest(row, row < header ? Role.TITLE : Role.USED);
    }
  }

  boolean isOpen(int row, int column) {
    return (turned ? role(column + 1, row + 1) : role(row + 1, column + 1)) == Role.UNUSED;
  }

  @Override
  public Place place() {
    return held.place();
  }

  @Override
  public int rowCount() {
    return held.rows().size();
  }

  @Override
  public int columnCount() {
    return held.width();
  }

  @Override
  public String text(int row, int column) {
    String[] cells = row < 1 || row > held.rows().size() ? NO_CELLS : held.rows().get(row - 1);
    return column < 1 || column > cells.length ? "" : cells[column - 1];
  }

  @Override
  public Role role(int row, int column) {
    if (text(row, column).isEmpty()) {
      return Role.EMPTY;
    }
    byte role = held.roles()[row - 1][column - 1];
    return role == 0 ? Role.UNUSED : ROLES[role];
  }

  private static SheetCells holding(Place place, List<String[]> rows, List<Rows.Merge> merges) {
    Map<CellRef, CellRef> merged = new HashMap<>();
    int width = rows.stream().mapToInt(row -> row.length).max().orElse(0);
    for (Rows.Merge merge : merges) {
      CellRef origin = new CellRef(merge.firstRow(), merge.column() + 1);
      long area =
          (merge.lastRow() - merge.firstRow() + 1L) * (merge.lastColumn() - merge.column() + 1L);
      for (int row = merge.firstRow();
          area <= MOST_MERGED && row <= Math.min(merge.lastRow(), rows.size());
          row++) {
        for (int column = merge.column(); column <= Math.min(merge.lastColumn(), width); column++) {
          merged.put(new CellRef(row, column + 1), origin);
        }
      }
    }
    byte[][] roles = rows.stream().map(row -> new byte[row.length]).toArray(byte[][]::new);
    return new SheetCells(new Held(place, rows, roles, width, merged), false, 0, width);
  }

  private static void put(List<String[]> rows, int index, String[] cells) {
    while (rows.size() < index) {
      rows.add(NO_CELLS);
    }
    rows.add(cells);
  }
}
