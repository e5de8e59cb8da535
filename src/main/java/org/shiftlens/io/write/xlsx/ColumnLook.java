package org.shiftlens.io.write.xlsx;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.print.KeptSpelling;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;

/**
 * What a sheet's column needs, judged from rows spread over the whole of it.
 *
 * @param width in characters
 * @param figures whether it holds numbers, over which the header stands to the right
 * @param wraps whether some of its cells take several lines
 */
record ColumnLook(int width, boolean figures, boolean wraps) {
  /** Longer text wraps. */
  private static final int WIDEST = 60;

  private static final int SAMPLED_ROWS = 500;
  private static final int LONGEST_HEADER_LINE = 24;
  private static final int PADDING = 2;
  private static final int FILTER_BUTTON = 3;

  static ColumnLook of(Report.Sheet sheet, int index) {
    Column column = sheet.table().column(index);
    List<Cell> cells = new ArrayList<>();
    int samples = Math.min(column.size(), SAMPLED_ROWS);
    for (long sample = 0; sample < samples; sample++) {
      cells.add(column.cell((int) (sample * column.size() / samples)));
    }
    sheet.layout().totals().stream().skip(index).findFirst().ifPresent(cells::add);
    int header = Math.min(sheet.table().name(index).length(), LONGEST_HEADER_LINE);
    int width = header + (sheet.layout().filtered() ? FILTER_BUTTON : 0);
    int figures = 0;
    int others = 0;
    // A date too wide for its column shows as ####, so unseen rows are assumed to have seconds.
    boolean allSeen = samples == column.size();
    for (Cell cell : cells) {
      width = Math.max(width, widthOf(cell, allSeen));
      if (cell instanceof Cell.Numeric || cell instanceof Cell.Elapsed) {
        figures++;
      } else if (!cell.isEmpty()) {
        others++;
      }
    }
    if (!allSeen) {
      width = Math.max(width, widthOfUnseen(column));
    }
    boolean wraps =
        width > WIDEST || cells.stream().map(Cell::text).anyMatch(ColumnLook::needsWrapping);
    return new ColumnLook(
        Math.min(width, WIDEST) + PADDING, figures > others && !staysText(column), wraps);
  }

  private static boolean staysText(Column column) {
    return column instanceof SelectedColumn view
        ? staysText(view.source())
        : column instanceof CodedColumn coded && KeptSpelling.applies(coded.values());
  }

  static boolean needsWrapping(String text) {
    return text.length() > WIDEST || text.indexOf('\n') >= 0;
  }

  /** About how many lines a text takes in this column. */
  int linesOf(String text) {
    int perLine = Math.max(1, width - PADDING);
    return text.lines().mapToInt(line -> 1 + (line.length() - 1) / perLine).sum();
  }

  private static int widthOf(Cell cell, boolean allSeen) {
    if (cell instanceof Cell.Moment moment && allSeen) {
      return CellFormat.ofStamp(moment.stamp()).code("yyyy-mm-dd").length();
    }
    if (cell instanceof Cell.Moment moment) {
      return IsoText.of(moment.stamp()).length();
    }
    return cell instanceof Cell.Flag ? "FALSCH".length() : cell.text().length();
  }

  /** Room for what the sample may have missed: rare long texts, or the dates of a sparse column. */
  private static int widthOfUnseen(Column column) {
    if (column instanceof SelectedColumn view) {
      return widthOfUnseen(view.source());
    }
    if (column instanceof CodedColumn coded) {
      return coded.values().stream()
          .limit(SAMPLED_ROWS)
          .mapToInt(cell -> widthOf(cell, false))
          .max()
          .orElse(0);
    }
    if (column instanceof StampColumn stamps) {
      return LongStream.of(stamps.stamps())
          .filter(stamp -> !Stamps.isCode(stamp))
          .limit(SAMPLED_ROWS)
          .mapToInt(stamp -> IsoText.of(stamp).length())
          .max()
          .orElse(0);
    }
    return (column instanceof InstantColumn ? "yyyy-mm-dd hh:mm:ss" : "-1,000.00").length();
  }
}
