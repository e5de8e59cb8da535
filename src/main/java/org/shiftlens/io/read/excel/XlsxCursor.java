package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.Rows;
import org.shiftlens.table.Names;
import org.shiftlens.text.Texts;

/** Streams the rows of one xlsx sheet, or of a piece of it, as a {@link Book.Cursor} does. */
final class XlsxCursor {
  /** After this, a row without a number is a fault. */
  static final int UNKNOWN_ROW = -2;

  private static final Pattern LAST_ROW = Pattern.compile(":[A-Z]+(\\d{1,7})$");
  private static final Texts TEXTS = Texts.of(XlsxCursor.class);
  private static final int SHEET_ROWS = 1 << 20;

  private record Spelled(String stored, int style, String text) {}

  private final Xml xml;
  private final XlsxBook book;
  private final List<Rows.Merge> merges = new ArrayList<>();
  private final List<String> cells = new ArrayList<>();
  private final CellSet hiddenDates = new CellSet();
  private final CellTag tag = new CellTag();
  private final StoredValue stored = new StoredValue();

  /** Days, times of day and flags come again and again; date-times do not. */
  private final @Nullable Spelled[] recentNumbers = new Spelled[1 << 11];

  private int number;
  private int lastNumber = SHEET_ROWS;

  /** A row without a number follows the one before it. */
  XlsxCursor(Xml xml, XlsxBook book, int rowBefore) {
    this.xml = xml;
    this.book = book;
    number = rowBefore;
  }

  String @Nullable [] next() throws IOException {
    try {
      for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
        if (name.equals("row") && readRow()) {
          return cells.toArray(new String[cells.size()]);
        } else if (name.equals("mergeCell")) {
          merges.add(Book.mergeOf(CellRangeAddress.valueOf(xml.attribute("ref"))));
        } else if (name.equals("dimension")) {
          Matcher last = LAST_ROW.matcher(xml.attribute("ref"));
          lastNumber = last.find() ? Integer.parseInt(last.group(1)) : lastNumber;
        }
      }
      return null;
    } catch (XMLStreamException | RuntimeException e) {
      // Damage shows as a broken number or reference, or as an unchecked exception of the parser.
      throw new IOException(e);
    }
  }

  int number() {
    return number;
  }

  double shareAt(int row) {
    return Math.min(1, (double) row / Math.max(1, lastNumber));
  }

  CellSet hiddenDates() {
    return hiddenDates;
  }

  List<Rows.Merge> merges() {
    return merges;
  }

  /** False if the row is empty. */
  private boolean readRow() throws XMLStreamException {
    number = xml.count("r", number + 1);
    cells.clear();
    tag.startRow();
    for (String name = xml.nextElementIn("row"); name != null; name = xml.nextElementIn("row")) {
      if (name.equals("c")) {
        xml.readInto(tag);
        int column = tag.column();
        String text = readCell();
        if (!text.isEmpty()) {
          while (cells.size() <= column) {
            cells.add("");
          }
          cells.set(column, text);
        }
      }
    }
    return !cells.isEmpty();
  }

  private String readCell() throws XMLStreamException {
    stored.clear();
    String inline = "";
    boolean formula = false;
    for (String name = xml.nextElementIn("c"); name != null; name = xml.nextElementIn("c")) {
      if (name.equals("v")) {
        xml.readInto(stored);
      } else if (name.equals("is")) {
        inline = xml.richText();
      } else {
        formula |= name.equals("f");
      }
    }
    if (!inline.isEmpty()) {
      return inline;
    }
    if (stored.isEmpty()) {
      return formula && tag.type() != CellTag.Type.SPELLED ? TEXTS.get("noResult") : "";
    }
    return switch (tag.type()) {
      case NUMBER, ISO_DATE -> styledText(book.style(tag.style()));
      case SHARED_STRING -> book.sharedString(stored.toIndex());
      case BOOLEAN -> Boolean.toString(stored.spells("1") || stored.spells("true"));
      case INLINE_STRING, SPELLED -> Names.trim(Xml.unescape(stored.toString()));
    };
  }

  private String styledText(NumberStyle style) {
    String text =
        tag.type() == CellTag.Type.ISO_DATE
            ? style.textOfIso(stored.toString().strip())
            : numberText(style);
    if (style.hidesDateOf(text)) {
      hiddenDates.add(tag.column(), number);
    }
    return text;
  }

  private String numberText(NumberStyle style) {
    if (style.meaning() == NumberStyle.Meaning.DATE_TIME) {
      return style.text(stored.toSerial(), book.countsFrom1904());
    }
    int slot = (stored.hash() + tag.style()) & (recentNumbers.length - 1);
    Spelled known = recentNumbers[slot];
    if (known == null || known.style() != tag.style() || !stored.spells(known.stored())) {
      String digits = stored.toString();
      known = new Spelled(digits, tag.style(), style.text(digits.strip(), book.countsFrom1904()));
      recentNumbers[slot] = known;
    }
    return known.text();
  }
}
