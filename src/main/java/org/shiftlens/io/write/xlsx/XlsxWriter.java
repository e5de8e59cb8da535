package org.shiftlens.io.write.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.streaming.SheetDataWriter;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.shiftlens.io.write.Report;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/**
 * Writes a report as a workbook. POI makes the package, the styles and the sheets' set-up; the rows
 * go from the columns straight into the archive, so no temporary file ever holds them.
 */
public record XlsxWriter(Report report, int mostLines) {
  private static final Texts TEXTS = Texts.of(XlsxWriter.class);

  public XlsxWriter(Report report) {
    this(report, SpreadsheetVersion.EXCEL2007.getMaxRows());
  }

  public void write(OutputStream out, Progress progress) throws IOException {
    report.sheets().forEach(XlsxWriter::requireFewEnoughColumns);
    double allRows =
        Math.max(1, report.sheets().stream().mapToLong(sheet -> sheet.table().rowCount()).sum());
    try (DirectWorkbook workbook = new DirectWorkbook()) {
      XSSFWorkbook frame = workbook.getXSSFWorkbook();
      frame.getProperties().getCoreProperties().setCreator("Shiftlens");
      XlsxStyles styles = new XlsxStyles(frame);
      SheetNames names = new SheetNames();
      long rowsBefore = 0;
      int opensOn = 0;
      for (int index = 0; index < report.sheets().size(); index++) {
        Report.Sheet sheet = report.sheets().get(index);
        if (index == report.opensOn()) {
          opensOn = frame.getNumberOfSheets();
        }
        int row = 0;
        do {
          XlsxSheet part = new XlsxSheet(sheet, row, mostLines, styles);
          Progress share =
              progress.part((rowsBefore + row) / allRows, (rowsBefore + part.endRow()) / allRows);
          workbook.add(names.claim(sheet.name()), part, share);
          row = part.endRow();
        } while (row < sheet.table().rowCount());
        rowsBefore += row;
      }
      frame.setActiveSheet(opensOn);
      frame.setSelectedTab(opensOn);
      workbook.writeAvoidingTempFiles(out);
    }
  }

  private static void requireFewEnoughColumns(Report.Sheet sheet) {
    int most = SpreadsheetVersion.EXCEL2007.getMaxColumns();
    int columns = sheet.table().columnCount();
    if (columns > most) {
      throw new Refusal(TEXTS.get("workbook.tooManyColumns", sheet.name(), columns, most));
    }
  }

  /** Fills POI's extension points for sheet data and compression. */
  private static final class DirectWorkbook extends SXSSFWorkbook {
    private final Map<String, ISheetInjector> rowsBySheet = new HashMap<>();

    DirectWorkbook() {
      // Some readers refuse Zip64, which is POI's default.
      setZip64Mode(Zip64Mode.AsNeeded);
      setShouldCalculateSheetDimensions(false);
    }

    void add(String name, XlsxSheet sheet, Progress progress) {
      createSheet(name);
      sheet.setUp(getXSSFWorkbook().getSheet(name));
      rowsBySheet.put(name, out -> sheet.writeRows(out, progress));
    }

    @Override
    protected SheetDataWriter createSheetDataWriter() throws IOException {
      return new SheetDataWriter(Writer.nullWriter());
    }

    @Override
    protected ISheetInjector createSheetInjector(SXSSFSheet sheet) {
      return Objects.requireNonNull(rowsBySheet.get(sheet.getSheetName()));
    }

    @Override
    protected ZipArchiveOutputStream createArchiveOutputStream(OutputStream out) {
      ZipArchiveOutputStream archive = super.createArchiveOutputStream(out);
      archive.setLevel(Deflater.BEST_SPEED);
      return archive;
    }
  }
}
