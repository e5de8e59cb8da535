package org.shiftlens.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.io.pdf.PdfWriter;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.io.write.Report;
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

  public static final List<Export<Tabular>> OF_TABLES = List.of(XLSX, CSV, CSV_FOR_EXCEL);
  public static final List<Export<Drawing>> OF_DRAWINGS = List.of(PNG, PDF);

  /** Every export there is. */
  public static final List<Export<?>> ALL =
      Stream.<Export<?>>concat(OF_TABLES.stream(), OF_DRAWINGS.stream()).toList();

  private interface Writing<T> {
    void write(Path file, T content, Progress progress);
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
    writing.write(file, content.apply(progress.part(0, 0.1)), progress.part(0.1, 1));
  }

  @Override
  public String toString() {
    return id;
  }
}
