package org.shiftlens.io.read.excel;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeVisitor;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.Limits;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Reads the tables of a web page, which many programs export under the name of a workbook. Each
 * table is a sheet, with the text before it as its title rows. Nothing that the page links to is
 * loaded.
 */
final class HtmlReader implements NodeFilter {
  private static final Texts TEXTS = Texts.of(HtmlReader.class);

  /** As in a browser. */
  private static final int WIDEST_SPAN = 1000;

  private static final int DECLARATION_BYTES = 5000;
  private static final Pattern SPACES = Pattern.compile("[ \\t\\r\\n\\f]+");
  private static final Pattern LINE_END = Pattern.compile(" ?\\n[ \\n]*");

  /** Rows of cells that belong together, under the name that the page gives them. */
  private record Part(String name, List<List<Element>> rows) {}

  private final List<Part> parts = new ArrayList<>();

  /** Lines and lone rows that wait for the next table. */
  private List<List<Element>> waiting = new ArrayList<>();

  private final StringBuilder line = new StringBuilder();
  private String heading = "";
  private boolean anyTable;

  private HtmlReader() {}

  static Book read(Path file, Charset charset) throws IOException {
    Document document;
    try (InputStream in = Files.newInputStream(file)) {
      document = Jsoup.parse(in, charset.name(), "");
    }
    String name = Importer.nameOf(file);
    if (document.selectFirst("workbook > worksheet, office|spreadsheet") != null) {
      throw new Refusal(TEXTS.get("otherFormat", name));
    }
    HtmlReader reader = new HtmlReader();
    document.body().filter(reader);
    if (!reader.anyTable) {
      throw new Refusal(TEXTS.get("noTable", name));
    }
    HeldBook book = new HeldBook(file);
    int number = 0;
    for (Part part : reader.finish()) {
      number++;
      // A name in the window's language would be lost on a project that is opened in the other.
      fill(book.add(part.name().isEmpty() ? "#" + number : part.name(), true), part.rows());
    }
    return book;
  }

  /**
   * The page's own word counts only among code pages: many declare one and are written in UTF-8.
   */
  static Charset charsetOf(Path file, Charset guessed) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Charset declared =
          Jsoup.parse(new ByteArrayInputStream(in.readNBytes(DECLARATION_BYTES)), null, "")
              .charset();
      boolean vague =
          declared.name().startsWith("UTF")
              || declared.equals(StandardCharsets.ISO_8859_1)
              || declared.equals(StandardCharsets.US_ASCII);
      return vague || guessed.name().startsWith("UTF") ? guessed : declared;
    }
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      line.append(text.getWholeText());
    } else if (node instanceof Element element) {
      if (breaksLine(element)) {
        endLine();
      }
      if (element.normalName().matches("h[1-6]")) {
        heading = element.text();
      } else if (element.nameIs("table") && !isFrame(element)) {
        take(element);
        return FilterResult.SKIP_ENTIRELY;
      }
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && breaksLine(element)) {
      endLine();
    }
    return FilterResult.CONTINUE;
  }

  private void take(Element table) {
    anyTable |= table.hasText();
    for (Element caption : table.children()) {
      if (caption.nameIs("caption")) {
        heading = caption.text();
        waiting.add(List.of(caption));
      }
    }
    List<List<Element>> rows = rowsOf(table);
    waiting.addAll(rows);
    // A table of one row is a title, or a header that stays put while its rows scroll.
    if (rows.size() > 1) {
      parts.add(new Part(heading, waiting));
      waiting = new ArrayList<>();
      heading = "";
    }
  }

  private void endLine() {
    if (!Names.trim(line.toString()).isEmpty()) {
      waiting.add(List.of(new Element("td").text(line.toString())));
    }
    line.setLength(0);
  }

  /** What follows the last table stands below it, after an empty row. */
  private List<Part> finish() {
    if (parts.isEmpty()) {
      return List.of(new Part(heading, waiting));
    }
    List<List<Element>> last = parts.get(parts.size() - 1).rows();
    last.add(List.of());
    last.addAll(waiting);
    return parts;
  }

  /** Whether a table only arranges the page, around tables that hold far more rows than it does. */
  private static boolean isFrame(Element table) {
    int inner =
        table.getElementsByTag("table").stream()
            .skip(1)
            .mapToInt(each -> rowsOf(each).size())
            .max()
            .orElse(0);
    if (inner == 0) {
      return false;
    }
    long ownRows =
        rowsOf(table).stream()
            .filter(
                row ->
                    row.stream()
                            .filter(
                                cell -> cell.hasText() && cell.getElementsByTag("table").isEmpty())
                            .count()
                        > 1)
            .count();
    return ownRows < 2 || inner > 2 * ownRows;
  }

  /** In the order shown, with the foot last wherever it is written. */
  private static List<List<Element>> rowsOf(Element table) {
    return table.children().stream()
        .sorted(Comparator.comparing(section -> section.nameIs("tfoot")))
        .flatMap(section -> section.children().stream())
        .filter(row -> row.nameIs("tr"))
        .map(
            row ->
                row.children().stream()
                    .filter(cell -> cell.nameIs("td") || cell.nameIs("th"))
                    .toList())
        .toList();
  }

  private static void fill(HeldBook.Page page, List<List<Element>> rows) throws IOException {
    // For each column, the first row that no cell from above reaches.
    Int2IntOpenHashMap freeFrom = new Int2IntOpenHashMap();
    for (int row = 0; row < rows.size(); row++) {
      int column = 0;
      for (Element cell : rows.get(row)) {
        while (freeFrom.get(column) > row) {
          column++;
        }
        int width = Math.max(1, span(cell, "colspan", WIDEST_SPAN));
        int height = heightOf(cell);
        page.put(column, textOf(cell));
        page.merge(column, width, height);
        for (int covered = column; height > 1 && covered < column + width; covered++) {
          freeFrom.put(covered, row + height);
        }
        column += width;
      }
      page.endRow(1);
    }
  }

  /** A span ends with its section of the table, which a span of 0 fills. */
  private static int heightOf(Element cell) {
    int stated = span(cell, "rowspan", Limits.ROWS);
    int height = 1;
    Element row = cell.parent();
    while (height != stated && row != null && (row = row.nextElementSibling()) != null) {
      height++;
    }
    return height;
  }

  private static int span(Element cell, String attribute, int most) {
    String stated = cell.attr(attribute).strip();
    return !stated.isEmpty() && stated.matches("\\d{1,9}")
        ? Math.min(most, Integer.parseInt(stated))
        : 1;
  }

  /** As shown: a line for each break or block, and single spaces. */
  private static String textOf(Element cell) {
    StringBuilder text = new StringBuilder();
    cell.traverse(
        new NodeVisitor() {
          @Override
          public void head(Node node, int depth) {
            if (node instanceof TextNode words) {
              text.append(SPACES.matcher(words.getWholeText()).replaceAll(" "));
            }
            tail(node, depth);
          }

          @Override
          public void tail(Node node, int depth) {
            if (depth > 0 && node instanceof Element element && breaksLine(element)) {
              text.append('\n');
            }
          }
        });
    return Names.trim(
        text.indexOf("\n") < 0 ? text.toString() : LINE_END.matcher(text).replaceAll("\n"));
  }

  private static boolean breaksLine(Element element) {
    return element.isBlock() || element.nameIs("br");
  }
}
