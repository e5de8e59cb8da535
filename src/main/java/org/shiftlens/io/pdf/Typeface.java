package org.shiftlens.io.pdf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Liberation Sans, which comes with PDFBox and has the Latin, Greek and Cyrillic letters. It is
 * read once, and any thread may use it.
 */
final class Typeface {
  private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  static final Typeface SANS = new Typeface();

  /**
   * A file embeds whole blocks of so many characters, so that thousands of files share a few
   * subsets.
   */
  static final int BLOCK = 128;

  private static final List<String> TABLES =
      List.of("head", "hhea", "loca", "maxp", "cvt ", "prep", "glyf", "hmtx", "fpgm", "gasp");

  /**
   * Some of its characters. In a PDF file, each has its Unicode number as its code.
   *
   * @param program compressed, as is {@code glyphOfCode}
   */
  record Subset(String name, byte[] program, int programLength, byte[] glyphOfCode) {}

  private final TrueTypeFont font;
  private final int[] glyphs = new int[Character.MAX_VALUE + 1];
  private final float[] widths = new float[glyphs.length];
  private final Map<BitSet, Subset> subsets = new HashMap<>();

  private Typeface() {
    try (InputStream in = PDDocument.class.getResourceAsStream(FILE)) {
      font = new TTFParser().parse(new RandomAccessReadBuffer(in));
      font.setEnableGsub(false);
      CmapLookup lookup = font.getUnicodeCmapLookup();
      for (int code = ' '; code < glyphs.length; code++) {
        glyphs[code] = lookup.getGlyphId(code);
        widths[code] =
            Math.round(1000f * font.getAdvanceWidth(glyphs[code]) / font.getUnitsPerEm());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean has(int character) {
    return character < glyphs.length && glyphs[character] != 0;
  }

  /** In thousandths of its size. */
  float widthOf(int character) {
    return widths[character];
  }

  synchronized Subset subset(BitSet blocks) throws IOException {
    Subset subset = subsets.get(blocks);
    if (subset == null) {
      subset = cut(blocks);
      subsets.put((BitSet) blocks.clone(), subset);
    }
    return subset;
  }

  private Subset cut(BitSet blocks) throws IOException {
    BitSet characters = new BitSet();
    blocks.stream()
        .flatMap(block -> IntStream.range(block * BLOCK, (block + 1) * BLOCK))
        .filter(this::has)
        .forEach(characters::set);
    TTFSubsetter subsetter = new TTFSubsetter(font, TABLES);
    characters.stream().forEach(subsetter::add);
    ByteArrayOutputStream program = new ByteArrayOutputStream();
    subsetter.writeToStream(program);
    Map<Integer, Integer> newOfOld = new HashMap<>();
    subsetter.getGIDMap().forEach((kept, old) -> newOfOld.put(old, kept));
    ByteBuffer glyphOfCode = ByteBuffer.allocate(2 * characters.length());
    characters.stream()
        .forEach(
            code ->
                glyphOfCode.putShort(
                    2 * code, newOfOld.getOrDefault(glyphs[code], 0).shortValue()));
    // The name of a subset starts with six capitals that tell it from others.
    StringBuilder name = new StringBuilder();
    new Random(blocks.hashCode()).ints(6, 'A', 'Z' + 1).forEach(name::appendCodePoint);
    return new Subset(
        name + "+LiberationSans",
        Streams.compress(program.toByteArray()),
        program.size(),
        Streams.compress(glyphOfCode.array()));
  }
}
