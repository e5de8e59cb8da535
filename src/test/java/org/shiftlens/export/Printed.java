package org.shiftlens.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** A PDF file as it was written: each page's lines of text, and its metadata. */
public record Printed(List<List<String>> pages, String metadata) {
  public static Printed read(Path file) throws IOException {
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      List<List<String>> pages = new ArrayList<>();
      PDFTextStripper stripper = new PDFTextStripper();
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        pages.add(stripper.getText(document).lines().map(String::strip).toList());
      }
      return new Printed(pages, document.getDocumentInformation().getCOSObject().toString());
    }
  }

  public List<String> lines() {
    return pages.stream().flatMap(List::stream).toList();
  }

  public String everything() {
    return String.join("\n", lines()) + metadata;
  }
}
