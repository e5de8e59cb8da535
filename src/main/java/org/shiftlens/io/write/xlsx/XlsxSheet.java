package org.shiftlens.io.write.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.SheetLayout;
import org.shiftlens.io.write.Tint;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Printer;
import org.shiftlens.io.write.print.Printers;
import org.shiftlens.io.write.print.RowPipeline;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** One worksheet: its set-up, and a stretch of a table's rows with the lines around them. */
final class XlsxSheet {
  private static final Texts TEXTS = Texts.of(XlsxSheet.class);
  private static final byte[] ROW_START = "<row r=\"".getBytes(StandardCharsets.UTF_8);
  private static final byte[] ROW_END = "</row>".getBytes(StandardCharsets.UTF_8);
  private static final Set<String> LETTER_PAPER_COUNTRIES = Set.of("US", "CA", "MX");
  private static final int LETTER_PAPER = 1;
  private static final int A4_PAPER = 9;
  private static final int POINTS_PER_LINE = 15;
  private static final int MOST_POINTS = 409;

  /** Wider than this many characters, one page would be too small to read. */
  private static final int MOST_CHARACTERS_PER_PAGE = 330;

  private final String name;
  private final Table table;
  private final SheetLayout layout;
  private final List<ColumnLook> columns;
  private final int[] wrappingColumns;
  private final int firstRow;
  private final int rowCount;
  private final Printer cells;
  private final Bytes above = new Bytes();
  private final Bytes below = new Bytes();

  /** Takes as many rows from {@code firstRow} on as fit a sheet of {@code mostLines} lines. */
  XlsxSheet(String name, Report.Sheet sheet, int firstRow, int mostLines, XlsxStyles styles) {
    this.name = name;
    table = sheet.table();
    layout = sheet.layout();
    columns =
        IntStream.range(0, table.columnCount())
            .mapToObj(index -> ColumnLook.of(sheet, index))
            .toList();
    wrappingColumns =
        IntStream.range(0, columns.size()).filter(index -> columns.get(index).wraps()).toArray();
    this.firstRow = firstRow;
    rowCount = Math.min(table.rowCount() - firstRow, mostLines - headerLine() - linesBelow());
    cells = cellPrinter(styles);
    printHeading(styles);
    if (firstRow + rowCount == table.rowCount() && !layout.totals().isEmpty()) {
      Syntax total = styles.total();
      line(headerLine() + rowCount + linesBelow(), 1, total, layout.totals(), below);
    }
  }

  String name() {
    return name;
  }

  int rowCount() {
    return rowCount;
  }

  /** The ranges that the workbook names for this sheet, which has the given index in it. */
  String definedNames(int index) {
    String sheet = XlsxText.escaped("'" + name.replace("'", "''") + "'!");
    String titles = sheet + "$" + headerLine() + ":$" + headerLine();
    if (layout.frozenColumns() > 0) {
      titles = sheet + "$A:$" + CellRef.letters(layout.frozenColumns()) + "," + titles;
    }
    String template = "<definedName name='_xlnm.%s' localSheetId='%d' hidden='%d'>%s</definedName>";
    String filtered = sheet + filteredRange().replaceAll("[A-Z]+|\\d+", "\\$$0");
    return (hasFilter() ? XlsxText.xml(template, "_FilterDatabase", index, 1, filtered) : "")
        + XlsxText.xml(template, "Print_Titles", index, 0, titles);
  }

  void write(boolean selected, OutputStream out, Progress progress) throws IOException {
    out.write(beforeRows(selected).getBytes(StandardCharsets.UTF_8));
    above.writeTo(out);
    int firstLine = headerLine() + 1;
    Printer line =
        Printer.inTurn(
            List.of(
                Printer.byRow(
                    (row, bytes) -> startLine(firstLine + row, textLines(firstRow + row), bytes)),
                (rows, lines) ->
                    cells.print(Arrays.stream(rows).map(row -> firstRow + row).toArray(), lines),
                Printer.byRow((row, bytes) -> bytes.add(ROW_END))));
    RowPipeline.write(line, rowCount, columns.size(), out, progress);
    below.writeTo(out);
    out.write(afterRows().getBytes(StandardCharsets.UTF_8));
  }

  private String beforeRows(boolean selected) {
    String widths =
        IntStream.range(0, columns.size())
            .mapToObj(
                index ->
                    XlsxText.xml(
                        "<col min='%d' max='%1$d' width='%d' customWidth='1'/>",
                        index + 1, columns.get(index).width()))
            .collect(Collectors.joining("", "<cols>", "</cols>"));
    int frozen = layout.frozenColumns();
    return XlsxText.xml(
        """
        <worksheet xmlns='%s'>
          <sheetPr><pageSetUpPr fitToPage='1'/></sheetPr>
          <dimension ref='A1:%s'/>
          <sheetViews><sheetView tabSelected='%d' workbookViewId='0'>
            <pane xSplit='%d' ySplit='%d' topLeftCell='%s' activePane='%s' state='frozen'/>
            <selection pane='%7$s'/>
          </sheetView></sheetViews>
          <sheetFormatPr defaultRowHeight='15'/>%8$s
          <sheetData>""",
        XlsxWriter.NAMESPACE,
        lastCellOf(headerLine() + rowCount + (below.size() > 0 ? linesBelow() : 0)),
        selected ? 1 : 0,
        frozen,
        headerLine(),
        new CellRef(headerLine() + 1, frozen + 1),
        frozen > 0 ? "bottomRight" : "bottomLeft",
        columns.isEmpty() ? "" : widths);
  }

  private String afterRows() {
    boolean letter = LETTER_PAPER_COUNTRIES.contains(Language.spreadsheetLocale().getCountry());
    return XlsxText.xml(
        """
        </sheetData>%s
          <pageMargins left='0.5' right='0.5' top='0.75' bottom='0.75' header='0.3' footer='0.3'/>
          <pageSetup paperSize='%d' orientation='landscape' fitToWidth='%d' fitToHeight='0'/>
          <headerFooter><oddFooter>%s</oddFooter></headerFooter>
        </worksheet>""",
        hasFilter() ? XlsxText.xml("<autoFilter ref='%s'/>", filteredRange()) : "",
        letter ? LETTER_PAPER : A4_PAPER,
        1 + columns.stream().mapToInt(ColumnLook::width).sum() / MOST_CHARACTERS_PER_PAGE,
        XlsxText.escaped("&L&A&R" + TEXTS.get("workbook.page", "&P", "&N")));
  }

  private boolean hasFilter() {
    return layout.filtered() && !columns.isEmpty();
  }

  private String filteredRange() {
    return "A" + headerLine() + ":" + lastCellOf(headerLine() + rowCount);
  }

  private String lastCellOf(int line) {
    return new CellRef(line, Math.max(1, columns.size())).toString();
  }

  private Printer cellPrinter(XlsxStyles styles) {
    SheetLayout.Tints tints = layout.tints();
    if (tints == null) {
      return new Printers(styles.body(Tint.NONE)).of(table);
    }
    Printer[][] byTint = new Printer[Tint.values().length][columns.size()];
    for (Tint tint : Tint.values()) {
      Printers printers = new Printers(styles.body(tint));
      Arrays.setAll(byTint[tint.ordinal()], index -> printers.of(List.of(table.column(index))));
    }
    return (rows, lines) -> {
      for (int column = 0; column < columns.size(); column++) {
        int[][] rowsOfTint = new int[byTint.length][rows.length];
        Stream.of(rowsOfTint).forEach(ofTint -> Arrays.fill(ofTint, Printer.SKIPPED));
        for (int at = 0; at < rows.length; at++) {
          rowsOfTint[tints.at(rows[at], column).ordinal()][at] = rows[at];
        }
        for (int tint = 0; tint < byTint.length; tint++) {
          byTint[tint][column].print(rowsOfTint[tint], lines);
        }
      }
    };
  }

  private void printHeading(XlsxStyles styles) {
    int number = 1;
    if (!layout.title().isEmpty()) {
      line(number++, 2, styles.title(), List.of(Cell.ofText(layout.title())), above);
    }
    Syntax noteLook = styles.note();
    for (String note : layout.notes()) {
      line(number++, 1, noteLook, List.of(Cell.ofText(note)), above);
    }
    Syntax overText = styles.header(false, layout.filtered());
    Syntax overFigures = styles.header(true, layout.filtered());
    int height =
        IntStream.range(0, columns.size())
            .map(index -> columns.get(index).linesOf(table.name(index)))
            .max()
            .orElse(1);
    startLine(headerLine(), height, above);
    for (int index = 0; index < columns.size(); index++) {
      (columns.get(index).figures() ? overFigures : overText)
          .cell(Cell.ofText(table.name(index)), above);
    }
    above.add(ROW_END);
  }

  /** Counted from 1. An empty line parts the header from any title and notes. */
  private int headerLine() {
    int heading = layout.notes().size() + (layout.title().isEmpty() ? 0 : 1);
    return heading == 0 ? 1 : heading + 2;
  }

  /** Without an empty line before it, Excel would sort and filter the total with the rows. */
  private int linesBelow() {
    if (layout.totals().isEmpty()) {
      return 0;
    }
    return layout.filtered() ? 2 : 1;
  }

  private int textLines(int row) {
    int lines = 1;
    for (int column : wrappingColumns) {
      lines = Math.max(lines, columns.get(column).linesOf(table.cell(row, column).text()));
    }
    return lines;
  }

  private static void line(int number, int textLines, Syntax look, List<Cell> cells, Bytes out) {
    startLine(number, textLines, out);
    cells.forEach(cell -> look.cell(cell, out));
    out.add(ROW_END);
  }

  /** States a tall row's height, because LibreOffice does not always work it out. */
  private static void startLine(int number, int textLines, Bytes out) {
    out.add(ROW_START).addDigits(number, 1);
    if (textLines > 1) {
      out.add("\" ht=\"").addDigits(Math.min(textLines * POINTS_PER_LINE, MOST_POINTS), 1);
    }
    out.add('"').add('>');
  }
}
