package org.shiftlens.io.pdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Theme;
import org.shiftlens.io.write.Target;
import org.shiftlens.work.Progress;

class PdfWriterTest {
  @TempDir Path folder;

  @Test
  void uprightPagesHoldTextThatCanBeSearched() throws IOException {
    List<String> names = List.of("Łucja Żak", "Ελένη Παππά", "Ольга Ильина");
    Path file = folder.resolve("names.pdf");
    PdfWriter.write(
        Target.file(file),
        new Drawing(
            "Names",
            Drawing.A4_SHORT,
            Drawing.A4_LONG,
            names.size(),
            (page, index) ->
                page.text(names.get(index), 50, 50, Lettering.TITLE, Theme.LIGHT.text())),
        Progress.NONE);
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      assertThat(new PDFTextStripper().getText(document).lines()).containsExactlyElementsOf(names);
      assertThat(document.getPages())
          .hasSize(3)
          .allSatisfy(
              page -> {
                assertThat(page.getMediaBox().getWidth()).isCloseTo(595, within(1f));
                assertThat(page.getMediaBox().getHeight()).isCloseTo(842, within(1f));
              });
    }
  }
}
