package org.shiftlens.io.write.xlsx;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.VerticalAlignment;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.shiftlens.io.write.Tint;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.text.Language;
import org.shiftlens.time.DisplayText;

/**
 * The looks of a workbook's cells, each as the syntax that writes it. Styles are saved before rows,
 * so every look must be asked for before the workbook is written.
 */
final class XlsxStyles {
  private static final int HEADER_FILL = 0xDDE6F3;
  private static final int NOTE_INK = 0x57606A;
  private static final int BODY_POINTS = 11;
  private static final int TITLE_POINTS = 15;

  private final XSSFWorkbook workbook;
  private final String dateCode =
      DisplayText.datePattern(Language.spreadsheetLocale()).replace('M', 'm').replace('\'', '"');
  private final Map<Tint, Syntax> bodies = new EnumMap<>(Tint.class);

  XlsxStyles(XSSFWorkbook workbook) {
    this.workbook = workbook;
  }

  Syntax body(Tint tint) {
    return bodies.computeIfAbsent(
        tint,
        unused ->
            values(
                style -> {
                  if (tint != Tint.NONE) {
                    fill(style, tint.rgb());
                  }
                }));
  }

  Syntax total() {
    XSSFFont bold = font(BODY_POINTS, true);
    return values(
        style -> {
          style.setFont(bold);
          style.setBorderTop(BorderStyle.THIN);
        });
  }

  Syntax header(boolean overFigures, boolean filtered) {
    return label(
        style -> {
          style.setFont(font(BODY_POINTS, true));
          fill(style, HEADER_FILL);
          style.setBorderBottom(BorderStyle.THIN);
          style.setWrapText(true);
          if (overFigures) {
            // The filter button would cover the end of the name.
            alignRight(style, filtered ? 2 : 1);
          }
        });
  }

  Syntax title() {
    return label(
        style -> {
          style.setFont(font(TITLE_POINTS, true));
          style.setVerticalAlignment(VerticalAlignment.CENTER);
        });
  }

  Syntax note() {
    XSSFFont grey = font(BODY_POINTS, false);
    grey.setColor(color(NOTE_INK));
    return label(style -> style.setFont(grey));
  }

  /** A look for text alone. */
  private Syntax label(Consumer<XSSFCellStyle> look) {
    XSSFCellStyle style = workbook.createCellStyle();
    style.setQuotePrefixed(true);
    look.accept(style);
    return new XlsxSyntax(format -> style.getIndex());
  }

  /** A look for cells of every kind. */
  private Syntax values(Consumer<XSSFCellStyle> look) {
    return new XlsxSyntax(
        format -> {
          XSSFCellStyle style = workbook.createCellStyle();
          style.setDataFormat(workbook.createDataFormat().getFormat(format.code(dateCode)));
          style.setVerticalAlignment(VerticalAlignment.TOP);
          if (format.isFigure()) {
            alignRight(style, 1);
          } else {
            // Keeps times with and without seconds in line.
            style.setAlignment(HorizontalAlignment.LEFT);
          }
          style.setWrapText(format == CellFormat.WRAPPED_TEXT);
          style.setQuotePrefixed(
              format == CellFormat.QUOTED_TEXT || format == CellFormat.WRAPPED_TEXT);
          look.accept(style);
          return style.getIndex();
        });
  }

  private XSSFFont font(int points, boolean bold) {
    XSSFFont font = workbook.createFont();
    font.setFontHeightInPoints((short) points);
    font.setBold(bold);
    return font;
  }

  /** The indent keeps a figure clear of the text in the next column. */
  private static void alignRight(XSSFCellStyle style, int indent) {
    style.setAlignment(HorizontalAlignment.RIGHT);
    style.setIndention((short) indent);
  }

  private static void fill(XSSFCellStyle style, int rgb) {
    style.setFillForegroundColor(color(rgb));
    style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
  }

  private static XSSFColor color(int rgb) {
    return new XSSFColor(
        new byte[] {(byte) 0xFF, (byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb});
  }
}
