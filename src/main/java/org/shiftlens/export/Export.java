package org.shiftlens.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.export.payroll.PayrollFile;
import org.shiftlens.export.timesheet.TimesheetBook;
import org.shiftlens.io.pdf.PdfWriter;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.io.write.FileNames;
import org.shiftlens.io.write.NewFolder;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.Target;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/**
 * A kind of file that the user can have written. The only way to write one leads past a {@link
 * Guard}.
 *
 * @param <T> what it is made from
 */
public final class Export<T> implements Labelled {
  public static final Export<Tabular> XLSX = of("xlsx", ExportFormat.XLSX);
  public static final Export<Tabular> CSV = of("csv", ExportFormat.CSV);
  public static final Export<Tabular> CSV_FOR_EXCEL =
      of("csv-for-excel", ExportFormat.CSV_FOR_EXCEL);
  public static final Export<Drawing> PNG = new Export<>("png", "png", PdfWriter::writePicture);
  public static final Export<Drawing> PDF = new Export<>("pdf", "pdf", PdfWriter::write);

  public static final Export<TimesheetBook> TIMESHEETS =
      new Export<>(
          "timesheets",
          "pdf",
          (file, book, progress) ->
              PdfWriter.write(
                  file, book.pages(PdfWriter.RULER, progress.part(0, 0.2)), progress.part(0.2, 1)));

  public static final Export<PayrollFile> PAYROLL_CSV = ofPayroll("payroll-csv", "csv");
  public static final Export<PayrollFile> PAYROLL_TEXT = ofPayroll("payroll-text", "txt");

  public static final List<Export<PayrollFile>> OF_PAYROLL = List.of(PAYROLL_CSV, PAYROLL_TEXT);
  public static final List<Export<Tabular>> OF_TABLES = List.of(XLSX, CSV, CSV_FOR_EXCEL);
  public static final List<Export<Drawing>> OF_DRAWINGS = List.of(PNG, PDF);

  /** Every export there is. */
  public static final List<Export<?>> ALL =
      Stream.of(OF_TABLES, OF_DRAWINGS, List.of(TIMESHEETS), OF_PAYROLL)
          .<Export<?>>flatMap(List::stream)
          .toList();

  private interface Writing<T> {
    void write(Target file, T content, Progress progress);
  }

  private final String id;
  private final String extension;

  private final Writing<T> writing;

  private Export(String id, String extension, Writing<T> writing) {
    this.id = id;
    this.extension = extension;

    this.writing = writing;
  }

  private static Export<Tabular> of(String id, ExportFormat format) {
    return new Export<>(
        id,
        format.extension(),
        (file, content, progress) -> {
          Report report =
              format == ExportFormat.XLSX
                  ? content.workbook(progress.part(0, 0.1))
                  : new Report(List.of(new Report.Sheet("", content.listed().table())));
          Exporter.write(report, format, file, progress.part(0.1, 1));
        });
  }

  private static Export<PayrollFile> ofPayroll(String id, String extension) {
    return new Export<>(
        id,
        extension,
        (file, content, progress) -> {
          byte[] bytes = content.bytes();
          file.fill(out -> out.write(bytes));
        });
  }

  /** The one with the extension that a payroll program expects. */
  public static Export<PayrollFile> forPayroll(PayrollFormat format) {
    return format == PayrollFormat.LODAS ? PAYROLL_TEXT : PAYROLL_CSV;
  }

  public String id() {
    return id;
  }

  /** Without a dot. */
  public String extension() {
    return extension;
  }

  @Override
  public String label() {
    return Texts.of(Export.class).get("Export." + id);
  }

  /**
   * Writes the whole file, or leaves an existing one as it was.
   *
   * @param content asked only once the guard has let the file pass
   */
  public void write(Function<Progress, T> content, Path file, Guard guard, Progress progress) {
    guard.check(file);
    writing.write(Target.file(file), content.apply(progress.part(0, 0.1)), progress.part(0.1, 1));
  }

  /** Makes a new folder with a file for each part, or writes nothing. */
  public void writeEach(List<Split.Part<T>> parts, Path folder, Guard guard, Progress progress) {
    List<String> names = FileNames.of(parts.stream().map(Split.Part::name).toList(), extension);
    guard.check(folder);
    names.forEach(name -> guard.check(folder.resolve(name)));
    NewFolder.write(
        folder,
        names,
        (file, index) -> {
          // Within a file it only listens for Cancel, since several are written at once.
          Progress own = fraction -> progress.report((double) index / parts.size());
          writing.write(file, parts.get(index).content().apply(own), own);
        },
        progress);
  }

  @Override
  public String toString() {
    return id;
  }
}
