package org.shiftlens.io.read.excel;

import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.typed.TypedValueDecoder;

/** The attributes of a sheet's cell, taken from the parser's buffer without making strings. */
final class CellTag extends TypedValueDecoder {
  private static final int SHEET_COLUMNS = 1 << 14;

  enum Type {
    NUMBER,
    SHARED_STRING,
    BOOLEAN,
    INLINE_STRING,
    ISO_DATE,
    /** A formula's text, or an error. */
    SPELLED
  }

  private char attribute;
  private int column;
  private int style;
  private Type type = Type.NUMBER;

  /** Before the first cell of a row. */
  void startRow() {
    column = -1;
  }

  /** Takes the current start tag. A cell without a reference follows the one before it. */
  void read(XMLStreamReader2 reader) throws XMLStreamException {
    column++;
    style = 0;
    type = Type.NUMBER;
    for (int index = reader.getAttributeCount() - 1; index >= 0; index--) {
      String name = reader.getAttributeLocalName(index);
      if (name.length() == 1) {
        attribute = name.charAt(0);
        reader.getAttributeAs(index, this);
      }
    }
    if (column < 0 || column >= SHEET_COLUMNS) {
      throw new XMLStreamException("A cell lies outside the sheet");
    }
  }

  int column() {
    return column;
  }

  int style() {
    return style;
  }

  Type type() {
    return type;
  }

  @Override
  public void decode(char[] value, int from, int to) {
    if (attribute == 'r') {
      column = -1;
      for (int i = from; i < to && value[i] >= 'A' && column < SHEET_COLUMNS; i++) {
        column = (column + 1) * 26 + (value[i] & 0x1F) - 1;
      }
    } else if (attribute == 's') {
      for (int i = from; i < to; i++) {
        style = style * 10 + value[i] - '0';
      }
    } else if (attribute == 't') {
      type =
          switch (value[from]) {
            case 'n' -> Type.NUMBER;
            case 'd' -> Type.ISO_DATE;
            case 'b' -> Type.BOOLEAN;
            case 'i' -> Type.INLINE_STRING;
            default -> value[from] == 's' && to - from == 1 ? Type.SHARED_STRING : Type.SPELLED;
          };
    }
  }

  @Override
  public void decode(String value) {
    decode(value.toCharArray(), 0, value.length());
  }

  @Override
  public void handleEmptyValue() {}
}
