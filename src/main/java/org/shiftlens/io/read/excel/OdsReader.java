package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.shiftlens.io.read.Importer;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/**
 * Reads an OpenDocument workbook with the guarded archive and the XML parser that read xlsx. The
 * libraries made for the format unfold the million empty rows that end most real sheets.
 */
final class OdsReader {
  private static final Texts TEXTS = Texts.of(OdsReader.class);
  private static final String MANIFEST = "META-INF/manifest.xml";
  private static final int SHEET_COLUMNS = 1 << 14;
  private static final String DAY_ZERO = "1899-12-30";

  private final HeldBook book;
  private final OdsStyles styles = new OdsStyles();

  /** For each column of the current sheet, the style of the cells that name none. */
  private final List<String> columnStyles = new ArrayList<>();

  private boolean from1904;

  private OdsReader(HeldBook book) {
    this.book = book;
  }

  static boolean isOpenDocument(Archive archive) {
    return !archive.has("[Content_Types].xml") && archive.has(MANIFEST);
  }

  static Book read(Archive archive, Path file) throws IOException {
    OdsReader reader = new OdsReader(new HeldBook(file));
    try {
      for (String part : List.of(MANIFEST, "styles.xml", "content.xml")) {
        if (archive.has(part)) {
          try (InputStream in = archive.open(part)) {
            reader.readPart(new Xml(in), Importer.nameOf(file));
          }
        }
      }

    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    if (reader.book.tabs().isEmpty()) {
      throw new Refusal(TEXTS.get("otherFormat", Importer.nameOf(file)));
    }
    return reader.book;
  }

  private void readPart(Xml xml, String file) throws XMLStreamException, IOException {
    boolean inSpreadsheet = false;
    for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
      switch (name) {
        case "encryption-data" -> throw new Refusal(TEXTS.get("protectedOds", file));
        case "spreadsheet" -> inSpreadsheet = true;
        case "null-date" -> from1904 = xml.attribute("date-value").startsWith("1904");
        case "dde-links", "tracked-changes" -> xml.skip();
        case "table" -> {
          if (inSpreadsheet) {
            readSheet(xml);
          }
        }
        default -> styles.read(name, xml);
      }
    }
  }

  private void readSheet(Xml xml) throws XMLStreamException, IOException {
    HeldBook.Page page =
        book.add(xml.attribute("name"), !styles.hidesSheet(xml.attribute("style-name")));
    columnStyles.clear();
    for (String name = xml.nextElementIn("table");
        name != null;
        name = xml.nextElementIn("table")) {
      switch (name) {
        case "table-column" ->
            columnStyles.addAll(
                Collections.nCopies(
                    Math.min(
                        xml.count("number-columns-repeated", 1),
                        SHEET_COLUMNS - columnStyles.size()),
                    xml.attribute("default-cell-style-name")));
        case "table-row" -> readRow(xml, page);
        case "shapes" -> xml.skip();
        default -> {}
      }
    }
  }

  private void readRow(Xml xml, HeldBook.Page page) throws XMLStreamException, IOException {
    int times = xml.count("number-rows-repeated", 1);
    String rowStyle = xml.attribute("default-cell-style-name");
    int first = 0;
    while (xml.nextElementIn("table-row") != null) {
      long end = (long) first + xml.count("number-columns-repeated", 1);
      page.merge(
          first, xml.count("number-columns-spanned", 1), xml.count("number-rows-spanned", 1));
      String own = xml.attribute("style-name");
      Value value = readValue(xml);
      if (!value.stored().isEmpty() && end > SHEET_COLUMNS) {
        throw new XMLStreamException("A cell lies outside the sheet");
      }
      for (int column = first; column < end && !value.stored().isEmpty(); column++) {
        String inherited =
            rowStyle.isEmpty() && column < columnStyles.size()
                ? columnStyles.get(column)
                : rowStyle;
        put(page, column, value, styles.ofCell(own.isEmpty() ? inherited : own));
      }
      first = (int) Math.min(end, SHEET_COLUMNS);
    }
    page.endRow(times);
  }

  private enum Type {
    NUMBER,
    DATE,
    TIME,
    TEXT
  }

  private record Value(Type type, String stored) {}

  /** Moves to the end of the cell. */
  private static Value readValue(Xml xml) throws XMLStreamException {
    Value stated =
        switch (xml.attribute("value-type")) {
          case "float", "percentage", "currency" -> new Value(Type.NUMBER, xml.attribute("value"));
          case "date" -> new Value(Type.DATE, xml.attribute("date-value"));
          case "time" -> new Value(Type.TIME, xml.attribute("time-value"));
          case "boolean" -> new Value(Type.TEXT, xml.attribute("boolean-value"));
          default -> new Value(Type.TEXT, Names.trim(xml.attribute("string-value")));
        };
    if (!stated.stored().isEmpty()) {
      xml.skip();
      return stated;
    }
    boolean uncomputed =
        !xml.attribute("formula").isEmpty() && xml.attribute("value-type").isEmpty();
    String text = xml.paragraphs();
    return new Value(Type.TEXT, text != null ? text : uncomputed ? TEXTS.get("noResult") : "");
  }

  private void put(HeldBook.Page page, int column, Value value, NumberStyle format) {
    String stored = value.stored();
    boolean plain = format.meaning() == NumberStyle.Meaning.NUMBER;
    String text =
        switch (value.type()) {
          case TEXT -> stored;
          case NUMBER -> format.text(stored, from1904);
          case DATE ->
              dateText(
                  stored,
                  plain
                      ? new NumberStyle(
                          stored.contains("T")
                              ? NumberStyle.Meaning.DATE_TIME
                              : NumberStyle.Meaning.DATE,
                          0)
                      : format);
          case TIME ->
              (plain ? new NumberStyle(NumberStyle.Meaning.ELAPSED, 0) : format)
                  .text(
                      daysOf(Duration.parse(stored.replaceFirst("(\\.\\d{9})\\d+", "$1"))),
                      from1904);
        };
    page.put(column, text);
    if (value.type() != Type.TEXT && format.hidesDateOf(text)) {
      page.hideDate(column);
    }
  }

  /** A time under a date's format is stored on day zero, and is a bare time as in xlsx. */
  private static String dateText(String stored, NumberStyle format) {
    if (stored.startsWith(DAY_ZERO)) {
      return format.textOfIso(
          stored.equals(DAY_ZERO) ? "00:00" : stored.substring(DAY_ZERO.length()));
    }
    boolean showsTime = format.meaning() != NumberStyle.Meaning.DATE;
    return format.textOfIso(showsTime && !stored.contains("T") ? stored + "T00:00:00" : stored);
  }

  private static double daysOf(Duration length) {
    return (double) length.toMillis() / Millis.DAY;
  }
}
