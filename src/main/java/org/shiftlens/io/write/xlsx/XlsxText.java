package org.shiftlens.io.write.xlsx;

import java.util.Locale;
import java.util.regex.Pattern;
import org.shiftlens.text.Texts;

/** Spells any text so that Excel reads back the same characters. */
final class XlsxText {
  static final int LONGEST_CELL = 32_767;

  private static final Texts TEXTS = Texts.of(XlsxText.class);

  /** The start of Excel's own escape for a character. LibreOffice also takes fewer digits. */
  private static final Pattern ESCAPE = Pattern.compile("_[xX]\\p{XDigit}{1,4}(?!\\p{XDigit})");

  private XlsxText() {}

  /** The {@code t} element of a text. One that is too long for a cell is cut, and says so. */
  static String element(String whole) {
    String text = fitted(whole);
    boolean spaced = text.trim().length() < text.length() || text.indexOf('\n') >= 0;
    return (spaced ? "<t xml:space=\"preserve\">" : "<t>") + escaped(text) + "</t>";
  }

  /**
   * Fills in a template, whose attributes stand in apostrophes. The values are put in as they are.
   */
  static String xml(String template, Object... values) {
    return String.format(Locale.ROOT, template.replace('\'', '"'), values);
  }

  /** For an element or an attribute. */
  static String escaped(String text) {
    StringBuilder xml = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      if (c == '&') {
        xml.append("&amp;");
      } else if (c == '<') {
        xml.append("&lt;");
      } else if (c == '"') {
        xml.append("&quot;");
      } else if (c == '>') {
        xml.append("&gt;");
      } else if (!survivesXml(c)
          || (c == '_' && ESCAPE.matcher(text).region(at, text.length()).lookingAt())) {
        xml.append(String.format(Locale.ROOT, "_x%04X_", c));
      } else {
        xml.appendCodePoint(c);
      }
      at += Character.charCount(c);
    }
    return xml.toString();
  }

  /** The start of a text, no longer than given, that splits no character. */
  static String head(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
  }

  private static String fitted(String text) {
    if (text.length() <= LONGEST_CELL) {
      return text;
    }
    String notice = TEXTS.get("workbook.cut", text.length());
    return head(text, LONGEST_CELL - notice.length()) + notice;
  }

  private static boolean survivesXml(int c) {
    if (c < ' ') {
      return c == '\t' || c == '\n';
    }
    return c != 0xFFFE && c != 0xFFFF && Character.getType(c) != Character.SURROGATE;
  }
}
