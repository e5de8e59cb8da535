package org.shiftlens.io.read.csv;

import com.opencsv.RFC4180Parser;
import com.opencsv.RFC4180ParserBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.table.Names;

/**
 * Whole lines of separated text, split by OpenCSV.
 *
 * @param last whether the text ends here, so that an open quotation will never close
 */
record CsvBatch(String text, char separator, boolean last) implements Rows.Batch {
  @Override
  public Rows.Batch after(String unfinished) {
    return new CsvBatch(unfinished + text, separator, last);
  }

  @Override
  public Rows.Fed feed(Rows.Sink sink) {
    RFC4180Parser parser = new RFC4180ParserBuilder().withSeparator(separator).build();
    Splitter splitter = new Splitter(this, parser, sink);
    try {
      while (splitter.start < splitter.text.length() && sink.wantsMore()) {
        if (!splitter.splitRow()) {
          return new Rows.Fed(splitter.index, splitter.text.substring(splitter.start));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Rows.Fed(splitter.index, "");
  }

  private static final class Splitter {
    private final CsvBatch batch;
    private final String text;
    private final RFC4180Parser parser;
    private final Rows.Sink sink;

    private int start;
    private int index;
    private int nextFeed = -1;
    private int nextReturn = -1;
    private int usualWidth = -1;

    Splitter(CsvBatch batch, RFC4180Parser parser, Rows.Sink sink) {
      this.batch = batch;
      this.text = NeedlessQuotes.removeFrom(batch.text(), batch.separator());
      this.parser = parser;
      this.sink = sink;
    }

    /** False if the row goes on beyond the text. */
    boolean splitRow() throws IOException {
      int end = lineEnd();
      String line = text.substring(start, end);
      String[] cells = parser.parseLineMulti(line);
      boolean open = parser.isPending();
      boolean padded = trim(cells);
      // OpenCSV joins or cuts cells around a stray quotation mark without a word.
      if (open || ((padded || cells.length != usualWidth) && line.indexOf('"') >= 0)) {
        parser.parseLine("");
        QuotedRow row = new QuotedRow(text, start, batch.separator());
        if (row.outcome() == QuotedRow.Outcome.UNFINISHED && !batch.last()) {
          return false;
        }
        if (row.outcome() != QuotedRow.Outcome.WHOLE
            || swallowsRows(row.text(), parser.parseLine(row.text()))) {
          sink.malformed(index++, line);
          moveBehind(end);
          return true;
        }
        cells = parser.parseLine(row.text());
        trim(cells);
        end = row.end();
      }
      // A stray mark joins cells, so a row as wide as the widest before it needs no second look.
      usualWidth = Math.max(usualWidth, cells.length);
      sink.row(index++, cells);
      moveBehind(end);
      return true;
    }

    /** Whether two stray quotation marks made one cell of what are rows like the first. */
    private boolean swallowsRows(String row, String[] parsed) {
      if (Stream.of(parsed)
          .noneMatch(cell -> cell.indexOf('\n') >= 0 && cell.indexOf(batch.separator()) >= 0)) {
        return false;
      }
      List<String[]> lines =
          row.lines()
              .map(line -> line.split(Pattern.quote(String.valueOf(batch.separator())), -1))
              .toList();
      return lines.stream()
          .skip(1)
          .anyMatch(
              cells ->
                  cells.length == lines.get(0).length && CellKind.sharesTimes(cells, lines.get(0)));
    }

    private int lineEnd() {
      if (nextFeed < start) {
        nextFeed = find('\n');
      }
      if (nextReturn < start) {
        nextReturn = find('\r');
      }
      return Math.min(nextFeed, nextReturn);
    }

    private int find(char lineBreak) {
      int found = text.indexOf(lineBreak, start);
      return found < 0 ? text.length() : found;
    }

    private void moveBehind(int end) {
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }

    /** Trims the cells, and tells whether any needed it. */
    private static boolean trim(String[] cells) {
      boolean padded = false;
      for (int i = 0; i < cells.length; i++) {
        String trimmed = Names.trim(cells[i]);
        if (trimmed.length() != cells[i].length()) {
          cells[i] = trimmed;
          padded = true;
        }
      }
      return padded;
    }
  }
}
