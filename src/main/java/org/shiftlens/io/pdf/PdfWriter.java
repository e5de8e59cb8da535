package org.shiftlens.io.pdf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Ruler;
import org.shiftlens.io.write.Target;
import org.shiftlens.work.Progress;

/** Saves a drawing as vector graphics on pages, or as a PNG picture. */
public final class PdfWriter {
  private static final float PICTURE_DOTS_PER_INCH = 200;

  /** Measures text before there is a page, to learn how many it will take. */
  public static final Ruler RULER = Typesetter::widthOf;

  private PdfWriter() {}

  public static void write(Target file, Drawing drawing, Progress progress) {
    file.fill(out -> print(drawing, out, progress));
  }

  /** Saves the first page, with two dots for each of its pixels. */
  public static void writePicture(Target file, Drawing drawing, Progress progress) {
    file.fill(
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
      EmbeddedFont font = new EmbeddedFont();
      for (int index = 0; index < drawing.pages(); index++) {
        progress.report((double) index / drawing.pages());
        PdfPage page = new PdfPage(font, drawing.width(), drawing.height());
        drawing.painter().accept(page, index);
        page.addTo(document);
      }
      progress.report(1);
      font.finish(document);
      PageChain.link(document);
      document.save(out, CompressParameters.NO_COMPRESSION);
    } catch (UncheckedIOException e) {
      throw new IOException(e);
    }
  }
}
