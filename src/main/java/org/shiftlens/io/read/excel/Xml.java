package org.shiftlens.io.read.excel;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.io.Stax2ByteArraySource;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Limits;
import org.shiftlens.table.Names;

/** A pass over one XML part of a workbook. Names are matched without their namespace. */
final class Xml {
  private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

  private static final XMLInputFactory FACTORY = new InputFactoryImpl();

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
  }

  private final XMLStreamReader2 reader;
  private final StoredValue run = new StoredValue();

  Xml(InputStream in) throws XMLStreamException {
    reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(in);
  }

  Xml(byte[] text, int length) throws XMLStreamException {
    reader =
        (XMLStreamReader2) FACTORY.createXMLStreamReader(new Stax2ByteArraySource(text, 0, length));
  }

  /** Moves to the next start tag and gives its name, or null at the end of the part. */
  @Nullable String nextElement() throws XMLStreamException {
    return nextElementIn("");
  }

  /** Moves to the next start tag and gives its name, or null at the end tag of the parent. */
  @Nullable String nextElementIn(String parent) throws XMLStreamException {
    while (true) {
      int event = reader.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        return reader.getLocalName();
      }
      if (event == XMLStreamConstants.END_DOCUMENT
          || (event == XMLStreamConstants.END_ELEMENT && reader.getLocalName().equals(parent))) {
        return null;
      }
    }
  }

  void readInto(CellTag tag) throws XMLStreamException {
    tag.read(reader);
  }

  /** Of the current start tag; empty if it has none of that name. */
  String attribute(String name) {
    int index = indexOf(name);
    return index < 0 ? "" : reader.getAttributeValue(index);
  }

  /** An attribute that counts something, or the given number if there is none. */
  int count(String name, int ifNone) throws XMLStreamException {
    int index = indexOf(name);
    int count = index < 0 ? ifNone : reader.getAttributeAsInt(index);
    if (count < 0) {
      throw new XMLStreamException("A count is negative");
    }
    return count;
  }

  private int indexOf(String attribute) {
    int index = reader.getAttributeCount() - 1;
    while (index >= 0 && !reader.getAttributeLocalName(index).equals(attribute)) {
      index--;
    }
    return index;
  }

  /** Moves to the end tag of the current element. */
  void skip() throws XMLStreamException {
    reader.skipElement();
  }

  /**
   * The trimmed paragraphs of the current OpenDocument cell, without its comments and drawings;
   * null if it has none. The text stops growing once it is past the limit of a cell.
   */
  @Nullable String paragraphs() throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    boolean any = false;
    for (int depth = 0; depth >= 0; ) {
      int event = reader.next();
      String more = "";
      if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      } else if (event != XMLStreamConstants.START_ELEMENT) {
        more =
            depth > 0 && event != XMLStreamConstants.COMMENT && reader.hasText()
                ? reader.getText()
                : "";
      } else if (depth == 0
          && !reader.getLocalName().equals("p")
          && !reader.getLocalName().equals("h")) {
        skip();
      } else {
        more =
            switch (reader.getLocalName()) {
              case "p", "h", "line-break" -> any ? "\n" : "";
              case "tab" -> "\t";
              case "s" -> " ".repeat(Math.min(count("c", 1), Limits.CELL_CHARACTERS));
              default -> "";
            };
        any = true;
        depth++;
      }
      if (text.length() <= Limits.CELL_CHARACTERS) {
        text.append(more);
      }
    }
    // Trimming could bring a text that was cut back under the limit.
    return !any
        ? null
        : text.length() > Limits.CELL_CHARACTERS ? text.toString() : Names.trim(text.toString());
  }

  /** Replaces the value with the text of the current element. */
  void readInto(StoredValue value) throws XMLStreamException {
    value.clear();
    for (int event = reader.next();
        event != XMLStreamConstants.END_ELEMENT;
        event = reader.next()) {
      if (event == XMLStreamConstants.CHARACTERS
          || event == XMLStreamConstants.CDATA
          || event == XMLStreamConstants.SPACE) {
        value.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
      }
    }
  }

  /** The trimmed text of the current string element: all its runs, without phonetic guides. */
  String richText() throws XMLStreamException {
    String parent = reader.getLocalName();
    String text = "";
    for (String name = nextElementIn(parent); name != null; name = nextElementIn(parent)) {
      if (name.equals("t")) {
        readInto(run);
        text = text.isEmpty() ? run.toString() : text + run;
      } else if (name.equals("rPh")) {
        richText();
      }
    }
    return Names.trim(unescape(text));
  }

  /** Turns a workbook's {@code _x000A_} back into its character. */
  static String unescape(String text) {
    if (!text.contains("_x")) {
      return text;
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))))
        .replace("\r\n", "\n");
  }
}
