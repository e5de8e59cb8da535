package org.shiftlens.io.write.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.shiftlens.io.write.Report;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/**
 * Writes a report as a workbook. The rows go from the columns straight into the archive, so no
 * temporary file ever holds them.
 */
public record XlsxWriter(Report report, int mostLines) {
  static final String NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

  private static final Texts TEXTS = Texts.of(XlsxWriter.class);
  private static final int MOST_LINES = 1 << 20;
  private static final int MOST_COLUMNS = 1 << 14;

  public XlsxWriter(Report report) {
    this(report, MOST_LINES);
  }

  /** Closes the stream. */
  public void write(OutputStream out, Progress progress) throws IOException {
    report.sheets().forEach(XlsxWriter::requireFewEnoughColumns);
    XlsxStyles styles = new XlsxStyles();
    SheetNames names = new SheetNames();
    List<XlsxSheet> sheets = new ArrayList<>();
    int opensOn = 0;
    for (int index = 0; index < report.sheets().size(); index++) {
      Report.Sheet sheet = report.sheets().get(index);
      opensOn = index == report.opensOn() ? sheets.size() : opensOn;
      int row = 0;
      do {
        XlsxSheet part = new XlsxSheet(names.claim(sheet.name()), sheet, row, mostLines, styles);
        sheets.add(part);
        row += part.rowCount();
      } while (row < sheet.table().rowCount());
    }
    try (XlsxArchive archive = new XlsxArchive(out, sheets.size())) {
      archive.add(XlsxArchive.WORKBOOK, workbook(sheets, opensOn));
      archive.add(XlsxArchive.STYLES, styles.xml());
      double allRows = Math.max(1, sheets.stream().mapToLong(XlsxSheet::rowCount).sum());
      long written = 0;
      for (int index = 0; index < sheets.size(); index++) {
        XlsxSheet sheet = sheets.get(index);
        archive.start(XlsxArchive.sheet(index));
        Progress share = progress.part(written / allRows, (written + sheet.rowCount()) / allRows);
        sheet.write(index == opensOn, archive, share);
        written += sheet.rowCount();
      }
    }
  }

  private static String workbook(List<XlsxSheet> sheets, int opensOn) {
    StringBuilder tabs = new StringBuilder();
    StringBuilder ranges = new StringBuilder();
    for (int index = 0; index < sheets.size(); index++) {
      tabs.append(
          XlsxText.xml(
              "<sheet name='%s' sheetId='%d' r:id='%s'/>",
              XlsxText.escaped(sheets.get(index).name()),
              index + 1,
              XlsxArchive.sheet(index).id()));
      ranges.append(sheets.get(index).definedNames(index));
    }
    return XlsxText.xml(
        """
        <workbook xmlns='%s' xmlns:r='%s'>
          <workbookPr date1904='false'/>
          <bookViews><workbookView activeTab='%d'/></bookViews>
          <sheets>%s</sheets>
          <definedNames>%s</definedNames>
        </workbook>""",
        NAMESPACE, XlsxArchive.RELATIONS, opensOn, tabs, ranges);
  }

  private static void requireFewEnoughColumns(Report.Sheet sheet) {
    int columns = sheet.table().columnCount();
    if (columns > MOST_COLUMNS) {
      throw new Refusal(TEXTS.get("workbook.tooManyColumns", sheet.name(), columns, MOST_COLUMNS));
    }
  }
}
