package org.shiftlens.io.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageChainTest {
  @ParameterizedTest
  @ValueSource(
      ints = {1, PageChain.PAGES_A_BLOCK, PageChain.PAGES_A_BLOCK + 1, 3 * PageChain.PAGES_A_BLOCK})
  void everyPageIsFoundInItsPlace(int count) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      IntStream.range(0, count)
          .forEach(index -> document.addPage(new PDPage(new PDRectangle(100 + index, 100))));
      PageChain.link(document);
      document.save(saved, CompressParameters.NO_COMPRESSION);
    }
    try (PDDocument read = Loader.loadPDF(saved.toByteArray())) {
      assertThat(
              IntStream.range(0, read.getNumberOfPages())
                  .map(index -> (int) read.getPage(index).getMediaBox().getWidth())
                  .toArray())
          .containsExactly(IntStream.range(100, 100 + count).toArray());
    }
  }
}
