package org.shiftlens.io.pdf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.io.write.AtomicFile;
import org.shiftlens.work.Progress;

/** Saves a drawing as vector graphics on pages, or as a PNG picture. */
public final class PdfWriter {
  private static final float PICTURE_DOTS_PER_INCH = 200;

  private PdfWriter() {}

  /** An existing file stays whole if this fails or is cancelled. */
  public static void write(Path file, Drawing drawing, Progress progress) {
    AtomicFile.write(file, out -> print(drawing, out, progress));
  }

  /** Saves the first page, with two dots for each of its pixels. */
  public static void writePicture(Path file, Drawing drawing, Progress progress) {
    AtomicFile.write(
        file,
        out -> {
          ByteArrayOutputStream printed = new ByteArrayOutputStream();
          print(drawing, printed, progress.part(0, 0.3));
          try (PDDocument document = Loader.loadPDF(printed.toByteArray());
              ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            BufferedImage picture =
                new PDFRenderer(document).renderImageWithDPI(0, PICTURE_DOTS_PER_INCH);
            progress.report(0.8);
            ImageIO.write(picture, "png", stream);
          }
        });
  }

  private static void print(Drawing drawing, OutputStream out, Progress progress)
      throws IOException {
    try (PDDocument document = new PDDocument()) {
      document.getDocumentInformation().setTitle(drawing.title());
      document.getDocumentInformation().setCreator("Shiftlens");
      Typesetter typesetter = new Typesetter(document);
      for (int index = 0; index < drawing.pages(); index++) {
        progress.report((double) index / drawing.pages());
        PdfPage page = new PdfPage(document, typesetter, drawing.width(), drawing.height());
        drawing.painter().accept(page, index);
        page.finish();
      }
      progress.report(1);
      document.save(out);
    } catch (UncheckedIOException e) {
      throw new IOException(e);
    }
  }
}
