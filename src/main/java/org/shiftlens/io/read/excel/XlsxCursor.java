package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.io.InputStream;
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

/** Streams the rows of one xlsx sheet. */
final class XlsxCursor implements Book.Cursor {
  private static final Texts TEXTS = Texts.of(XlsxCursor.class);
  private static final int SHEET_ROWS = 1 << 20;
  private static final int SHEET_COLUMNS = 1 << 14;

  private final InputStream in;
  private final Xml xml;
  private final XlsxBook book;
  private final List<Rows.Merge> merges = new ArrayList<>();
  private final List<String> cells = new ArrayList<>();
  private final CellSet hiddenDates = new CellSet();

  private int number;
  private int lastNumber = SHEET_ROWS;

  XlsxCursor(InputStream in, XlsxBook book) throws XMLStreamException {
    this.in = in;
    this.book = book;
    xml = new Xml(in);
  }

  @Override
  public String @Nullable [] next() throws IOException {
    try {
      for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
        if (name.equals("row") && readRow()) {
          return cells.toArray(new String[0]);
        } else if (name.equals("mergeCell")) {
          CellRangeAddress area = CellRangeAddress.valueOf(xml.attribute("ref"));
          merges.add(
              new Rows.Merge(area.getFirstColumn(), area.getFirstRow() + 1, area.getLastRow() + 1));
        } else if (name.equals("dimension")) {
          Matcher last = Pattern.compile(":[A-Z]+(\\d{1,7})$").matcher(xml.attribute("ref"));
          lastNumber = last.find() ? Integer.parseInt(last.group(1)) : lastNumber;
        }
      }
      return null;
    } catch (XMLStreamException | RuntimeException e) {
      // Damage shows as a broken number or reference, or as an unchecked exception of the parser.
      throw new IOException(e);
    }
  }

  @Override
  public int number() {
    return number;
  }

  @Override
  public double share() {
    return Math.min(1, (double) number / Math.max(1, lastNumber));
  }

  @Override
  public CellSet hiddenDates() {
    return hiddenDates;
  }

  @Override
  public List<Rows.Merge> merges() {
    return merges;
  }

  @Override
  public void close() throws IOException {

    in.close();
  }

  /** False if the row is empty. */
  private boolean readRow() throws XMLStreamException {
    String stated = xml.attribute("r");
    number = stated.isEmpty() ? number + 1 : Integer.parseInt(stated);
    cells.clear();
    int column = -1;
    for (String name = xml.nextElementIn("row"); name != null; name = xml.nextElementIn("row")) {
      if (name.equals("c")) {
        column = columnOf(xml.attribute("r"), column);
        String text = readCell(column);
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

  /** A cell without a reference follows the one before it. */
  private static int columnOf(String reference, int before) throws XMLStreamException {
    int column = reference.isEmpty() ? before + 1 : -1;
    for (int at = 0;
        at < reference.length() && reference.charAt(at) >= 'A' && column < SHEET_COLUMNS;
        at++) {
      column = (column + 1) * 26 + (reference.charAt(at) & 0x1F) - 1;
    }
    if (column < 0 || column >= SHEET_COLUMNS) {
      throw new XMLStreamException("A cell lies outside the sheet");
    }
    return column;
  }

  private String readCell(int column) throws XMLStreamException {
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    String stored = "";
    String inline = "";
    boolean formula = false;
    for (String name = xml.nextElementIn("c"); name != null; name = xml.nextElementIn("c")) {
      if (name.equals("v")) {
        stored = xml.text();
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
      return formula && !type.equals("str") && !type.equals("e") ? TEXTS.get("noResult") : "";
    }
    return switch (type) {
      case "", "n", "d" -> valueText(stored.strip(), type.equals("d"), book.style(style), column);
      case "s" -> book.sharedString(Integer.parseInt(stored.strip()));
      case "b" -> Boolean.toString(stored.equals("1") || stored.equals("true"));
      default -> Names.trim(Xml.unescape(stored));
    };
  }

  private String valueText(String stored, boolean iso, NumberStyle style, int column) {
    String text = iso ? style.textOfIso(stored) : style.text(stored, book.countsFrom1904());
    if (style.hidesDateOf(text)) {
      hiddenDates.add(column, number);
    }
    return text;
  }
}
