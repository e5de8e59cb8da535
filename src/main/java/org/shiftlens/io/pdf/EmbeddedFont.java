package org.shiftlens.io.pdf;

import java.io.IOException;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/**
 * The {@link Typeface} within one file. PDFBox's own way to embed a font reads and cuts it anew for
 * each file, which takes longer than all the rest of a timesheet.
 */
final class EmbeddedFont {
  static final COSName NAME = COSName.getPDFName("F");
  private static final int SYMBOLIC = 4;

  private final COSDictionary dictionary = font(COSName.TYPE0);
  private final BitSet used = new BitSet();

  EmbeddedFont() {
    used.set(' ');
  }

  /** For the pages' resources; {@link #finish} fills it. */
  COSDictionary dictionary() {
    return dictionary;
  }

  /** Adds a text's codes as a string operand. */
  void encode(String text, StringBuilder out) {
    out.append('<');
    for (int at = 0; at < text.length(); at++) {
      used.set(text.charAt(at));
      out.append(HexFormat.of().toHexDigits(text.charAt(at)));
    }
    out.append('>');
  }

  void finish(PDDocument document) throws IOException {
    BitSet blocks = new BitSet();
    used.stream().forEach(code -> blocks.set(code / Typeface.BLOCK));
    Typeface.Subset subset = Typeface.SANS.subset(blocks);
    COSDictionary glyphs = font(COSName.CID_FONT_TYPE2);
    glyphs.setName(COSName.BASE_FONT, subset.name());
    COSDictionary system = new COSDictionary();
    system.setString(COSName.REGISTRY, "Adobe");
    system.setString(COSName.ORDERING, "Identity");
    system.setInt(COSName.SUPPLEMENT, 0);
    glyphs.setItem(COSName.CIDSYSTEMINFO, system);
    glyphs.setItem(COSName.FONT_DESC, descriptor(document, subset));
    glyphs.setItem(COSName.W, widths());
    glyphs.setItem(COSName.CID_TO_GID_MAP, Streams.ofCompressed(document, subset.glyphOfCode()));
    dictionary.setName(COSName.BASE_FONT, subset.name());
    dictionary.setItem(COSName.ENCODING, COSName.IDENTITY_H);
    dictionary.setItem(COSName.DESCENDANT_FONTS, new COSArray(List.of(glyphs)));
    dictionary.setItem(COSName.TO_UNICODE, Streams.of(document, toUnicode(blocks)));
  }

  private COSArray widths() {
    COSArray widths = new COSArray();
    used.stream()
        .forEach(
            code ->
                IntStream.of(code, code, (int) Typeface.SANS.widthOf(code))
                    .forEach(number -> widths.add(COSInteger.get(number))));
    return widths;
  }

  /** The measures are those of Liberation Sans, in thousandths of its size. */
  private static PDFontDescriptor descriptor(PDDocument document, Typeface.Subset subset)
      throws IOException {
    COSStream program = Streams.ofCompressed(document, subset.program());
    program.setInt(COSName.LENGTH1, subset.programLength());
    PDFontDescriptor descriptor = new PDFontDescriptor(new COSDictionary());
    descriptor.getCOSObject().setItem(COSName.TYPE, COSName.FONT_DESC);
    descriptor.setFontName(subset.name());
    descriptor.setFlags(SYMBOLIC);
    descriptor.setFontBoundingBox(new PDRectangle(-544, -303, 1846, 1283));
    descriptor.setItalicAngle(0);
    descriptor.setAscent(905);
    descriptor.setDescent(-212);
    descriptor.setCapHeight(688);
    descriptor.setStemV(88);
    descriptor.setFontFile2(new PDStream(program));
    return descriptor;
  }

  /** What lets text be searched and copied. */
  private static String toUnicode(BitSet blocks) {
    StringBuilder map =
        new StringBuilder(
            """
        /CIDInit /ProcSet findresource begin 12 dict begin begincmap
        /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
        /CMapName /Adobe-Identity-UCS def /CMapType 2 def
        1 begincodespacerange <0000> <FFFF> endcodespacerange
        """);
    HexFormat hex = HexFormat.of().withUpperCase();
    blocks.stream()
        .forEach(
            block -> {
              String first = hex.toHexDigits((char) (block * Typeface.BLOCK));
              String last = hex.toHexDigits((char) ((block + 1) * Typeface.BLOCK - 1));
              map.append(
                  "1 beginbfrange <" + first + "> <" + last + "> <" + first + "> endbfrange\n");
            });
    return map + "endcmap CMapName currentdict /CMap defineresource pop end end\n";
  }

  private static COSDictionary font(COSName subtype) {
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, subtype);
    return font;
  }
}
