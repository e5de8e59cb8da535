package org.shiftlens.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;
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
        String reference = xml.attribute("r");
        column = reference.isEmpty() ? column + 1 : columnOf(reference);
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
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    String stored = "";
    boolean formula = false;
    for (String name = xml.nextElementIn("c"); name != null; name = xml.nextElementIn("c")) {
      switch (name) {
        case "v" -> stored = xml.text();
        case "is" -> stored = xml.richText();
        default -> formula |= name.equals("f");
      }
    }
    if (stored.isEmpty()) {
      return formula && !type.equals("str") ? TEXTS.get("noResult") : "";
    }
    return switch (type) {
      case "", "n" -> book.number(stored.strip(), style.isEmpty() ? 0 : Integer.parseInt(style));
      case "s" -> book.sharedString(Integer.parseInt(stored.strip()));
      case "b" -> Boolean.toString(stored.equals("1") || stored.equals("true"));
      case "inlineStr" -> stored;
      default -> Names.trim(Xml.unescape(stored));
    };
  }

  private static int columnOf(String reference) throws XMLStreamException {
    int column = 0;
    for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
      column = column * 26 + (reference.charAt(i) & 0x1F);
      if (column > SHEET_COLUMNS) {
        throw new XMLStreamException("No such column: " + reference);
      }
    }
    return column - 1;
  }
}
