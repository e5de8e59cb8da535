package org.shiftlens.io.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.shiftlens.io.write.csv.CsvWriter;
import org.shiftlens.io.write.xlsx.XlsxWriter;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** Writes any table to a file, a stream or the clipboard. Every failure is a {@link Refusal}. */
public final class Exporter {
  public static final int MOST_CLIPBOARD_CELLS = 1_000_000;

  private static final int MOST_CLIPBOARD_MEGABYTES = 50;
  private static final Texts TEXTS = Texts.of(Exporter.class);

  private Exporter() {}

  public static void write(Report report, ExportFormat format, Target file, Progress progress) {
    Table first = report.sheets().get(0).table();
    file.fill(
        out -> {
          switch (format) {
            case XLSX -> new XlsxWriter(report).write(out, progress);
            case CSV -> CsvWriter.plain().write(first, true, out, progress);
            case CSV_FOR_EXCEL -> {
              out.write("\uFEFF".getBytes(StandardCharsets.UTF_8));
              CsvWriter.forExcel(Language.spreadsheetLocale()).write(first, true, out, progress);
            }
          }
          progress.report(1);
        });
  }

  /** Writes plain CSV and flushes the stream, which stays open. */
  public static void writeCsv(Table table, OutputStream out, Progress progress) {
    send(stream -> CsvWriter.plain().write(table, true, stream, progress), out);
  }

  /** The same for what is already a file's content. */
  public static void writeBytes(byte[] bytes, OutputStream out) {
    send(stream -> stream.write(bytes), out);
  }

  private static void send(AtomicFile.Content content, OutputStream out) {
    try {
      content.writeTo(out);
      out.flush();
    } catch (IOException e) {
      throw new Refusal(TEXTS.get("output.failed"), e);
    }
    if (out instanceof PrintStream silent && silent.checkError()) {
      throw new Refusal(TEXTS.get("output.failed"));
    }
  }

  /**
   * Tab-separated lines for a spreadsheet in the current locale, with no line end after the last.
   *
   * @throws Refusal past {@link #MOST_CLIPBOARD_CELLS} cells or 50 MB
   */
  public static String clipboardText(Table table, boolean withHeader) {
    requireClipboardRoom((long) table.rowCount() * table.columnCount() <= MOST_CLIPBOARD_CELLS);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Progress sizeCheck =
        fraction -> requireClipboardRoom(out.size() <= MOST_CLIPBOARD_MEGABYTES << 20);
    try {
      CsvWriter.forClipboard(Language.spreadsheetLocale()).write(table, withHeader, out, sizeCheck);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String lines = out.toString(StandardCharsets.UTF_8);
    return lines.substring(0, Math.max(0, lines.length() - 1));
  }

  private static void requireClipboardRoom(boolean fits) {
    if (!fits) {
      throw new Refusal(
          TEXTS.get("clipboard.tooLarge", MOST_CLIPBOARD_CELLS, MOST_CLIPBOARD_MEGABYTES));
    }
  }
}
