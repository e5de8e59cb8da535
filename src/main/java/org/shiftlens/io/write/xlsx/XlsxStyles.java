package org.shiftlens.io.write.xlsx;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.shiftlens.io.write.Tint;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.text.Language;
import org.shiftlens.time.DisplayText;

/**
 * The looks of a workbook's cells, each as the syntax that writes it. Every look must be asked for
 * before the styles are saved.
 */
final class XlsxStyles {
  /** In the order in which {@link #xml} lists them. */
  private enum Face {
    BODY,
    BOLD,
    TITLE,
    NOTE
  }

  /** In the order in which {@link #xml} lists them. */
  private enum Rule {
    NONE,
    ABOVE,
    BELOW
  }

  private static final int HEADER_FILL = 0xDDE6F3;
  private static final int NO_FILL = 0;
  private static final int FIRST_OWN_FORMAT = 164;

  private final String dateCode =
      DisplayText.datePattern(Language.spreadsheetLocale()).replace('M', 'm').replace('\'', '"');
  private final Map<Tint, Syntax> bodies = new EnumMap<>(Tint.class);
  private final List<String> formats = new ArrayList<>();

  /** Excel takes the first two for granted. */
  private final List<String> fills =
      new ArrayList<>(
          List.of(
              XlsxText.xml("<fill><patternFill patternType='none'/></fill>"),
              XlsxText.xml("<fill><patternFill patternType='gray125'/></fill>")));

  private final List<String> styles =
      new ArrayList<>(
          List.of(XlsxText.xml("<xf numFmtId='0' fontId='0' fillId='0' borderId='0' xfId='0'/>")));

  Syntax body(Tint tint) {
    return bodies.computeIfAbsent(
        tint,
        unused -> values(Face.BODY, tint == Tint.NONE ? NO_FILL : fill(tint.rgb()), Rule.NONE));
  }

  Syntax total() {
    return values(Face.BOLD, NO_FILL, Rule.ABOVE);
  }

  Syntax header(boolean overFigures, boolean filtered) {
    // The filter button would cover the end of the name.
    String side = overFigures ? toTheRight(filtered ? 2 : 1) : "";
    return label(Face.BOLD, fill(HEADER_FILL), Rule.BELOW, "wrapText='1' " + side);
  }

  Syntax title() {
    return label(Face.TITLE, NO_FILL, Rule.NONE, "vertical='center'");
  }

  Syntax note() {
    return label(Face.NOTE, NO_FILL, Rule.NONE, "");
  }

  String xml() {
    StringBuilder codes = new StringBuilder();
    for (int index = 0; index < formats.size(); index++) {
      codes.append(
          XlsxText.xml(
              "<numFmt numFmtId='%d' formatCode='%s'/>",
              FIRST_OWN_FORMAT + index, XlsxText.escaped(formats.get(index))));
    }
    return XlsxText.xml(
        """
        <styleSheet xmlns='%s'>
          <numFmts count='%d'>%s</numFmts>
          <fonts count='4'>
            <font><sz val='11'/><name val='Calibri'/><family val='2'/></font>
            <font><b/><sz val='11'/><name val='Calibri'/></font>
            <font><b/><sz val='15'/><name val='Calibri'/></font>
            <font><sz val='11'/><color rgb='FF57606A'/><name val='Calibri'/></font>
          </fonts>
          <fills count='%d'>%s</fills>
          <borders count='3'>
            <border><left/><right/><top/><bottom/><diagonal/></border>
            <border><left/><right/><top style='thin'/><bottom/><diagonal/></border>
            <border><left/><right/><top/><bottom style='thin'/><diagonal/></border>
          </borders>
          <cellStyleXfs count='1'><xf numFmtId='0' fontId='0' fillId='0' borderId='0'/></cellStyleXfs>
          <cellXfs count='%d'>%s</cellXfs>
          <cellStyles count='1'><cellStyle name='Normal' xfId='0' builtinId='0'/></cellStyles>
        </styleSheet>""",
        XlsxWriter.NAMESPACE,
        formats.size(),
        codes,
        fills.size(),
        String.join("", fills),
        styles.size(),
        String.join("", styles));
  }

  /** A look for text alone. */
  private Syntax label(Face face, int fill, Rule rule, String alignment) {
    int style = style(CellFormat.QUOTED_TEXT, face, fill, rule, alignment);
    return new XlsxSyntax(format -> style);
  }

  /** A look for cells of every kind. To the left, times with and without seconds stand in line. */
  private Syntax values(Face face, int fill, Rule rule) {
    return new XlsxSyntax(
        format -> {
          String side = format.isFigure() ? toTheRight(1) : "horizontal='left'";
          String wrap = format == CellFormat.WRAPPED_TEXT ? " wrapText='1'" : "";
          return style(format, face, fill, rule, "vertical='top' " + side + wrap);
        });
  }

  private int style(CellFormat format, Face face, int fill, Rule rule, String alignment) {
    String code = format.code(dateCode);
    return indexIn(
        styles,
        XlsxText.xml(
            """
        <xf numFmtId='%d' fontId='%d' fillId='%d' borderId='%d' xfId='0' quotePrefix='%d' \
        applyNumberFormat='1' applyFont='1' applyFill='1' applyBorder='1' applyAlignment='1'>\
        <alignment %s/></xf>""",
            code.equals("General") ? 0 : FIRST_OWN_FORMAT + indexIn(formats, code),
            face.ordinal(),
            fill,
            rule.ordinal(),
            format == CellFormat.QUOTED_TEXT || format == CellFormat.WRAPPED_TEXT ? 1 : 0,
            XlsxText.xml(alignment)));
  }

  private int fill(int rgb) {
    return indexIn(
        fills,
        XlsxText.xml(
            "<fill><patternFill patternType='solid'><fgColor rgb='FF%06X'/></patternFill></fill>",
            rgb));
  }

  /** The indent keeps a figure clear of the text in the next column. */
  private static String toTheRight(int indent) {
    return "horizontal='right' indent='" + indent + "'";
  }

  private static int indexIn(List<String> known, String entry) {
    if (!known.contains(entry)) {
      known.add(entry);
    }
    return known.indexOf(entry);
  }
}
