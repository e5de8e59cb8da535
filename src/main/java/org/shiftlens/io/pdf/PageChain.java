package org.shiftlens.io.pdf;

import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Links the pages of a long document as a chain of blocks. PDFBox searches all objects that wait to
 * be saved for each new one, so with one list of pages its time grows with their square.
 */
final class PageChain {
  static final int PAGES_A_BLOCK = 500;

  private PageChain() {}

  /** Takes a document whose pages are all in one list, and keeps their order. */
  static void link(PDDocument document) {
    COSDictionary block = document.getPages().getCOSObject();
    List<? extends COSBase> pages = block.getCOSArray(COSName.KIDS).toList();
    for (int first = 0; first < pages.size(); first += PAGES_A_BLOCK) {
      COSArray kids = new COSArray();
      for (COSBase page : pages.subList(first, Math.min(pages.size(), first + PAGES_A_BLOCK))) {
        ((COSDictionary) page).setItem(COSName.PARENT, block);
        kids.add(page);
      }
      block.setItem(COSName.TYPE, COSName.PAGES);
      block.setItem(COSName.KIDS, kids);
      block.setInt(COSName.COUNT, pages.size() - first);
      if (first + PAGES_A_BLOCK < pages.size()) {
        COSDictionary rest = new COSDictionary();
        rest.setItem(COSName.PARENT, block);
        kids.add(rest);
        block = rest;
      }
    }
  }
}
