package org.shiftlens.io.read.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.layout.Remark;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.TimeText;

/** What reading a table noticed, within bounds. */
final class Problems {
  private static final Texts TEXTS = Texts.of(Problems.class);

  private final List<Problem> listed = new ArrayList<>();
  private final List<String[]> malformed = new ArrayList<>();
  private int notices;

  /** Refuses the source if the remark, or the number of malformed rows, is past a limit. */
  void add(Remark remark, Place place, String[] cells) {
    if (remark.isPastLimit()) {
      throw new Refusal(remark.about(place, new String[0]).describe());
    }
    if (remark.isMalformed()) {
      malformed.add(cells);
    }
    if (malformed.size() > Limits.MALFORMED_ROWS) {
      throw new Refusal(TEXTS.get("tooManyMalformed", place.file(), Limits.MALFORMED_ROWS));
    }
    if (remark.isMalformed() || ++notices <= Limits.LISTED_NOTICES) {
      listed.add(remark.about(place, cells));
    }
  }

  /** A row that turns out to be no data needs no notice of its missing cells. */
  void addFooter(Place place, String[] cells) {
    listed.removeIf(problem -> problem.place().equals(place));
    add(Remark.FOOTER, place, cells);
  }

  void addNotices(List<Problem> more) {
    listed.addAll(more);
  }

  void addNotice(Place place, String column, String reason) {
    listed.add(Problem.notice(place, column, "", reason));
  }

  /** The cells of the malformed rows, with their dates read. A line is cut at every separator. */
  List<List<Cell>> malformedRows(@Nullable Character separator, DateOrder order) {
    TimeText parser = new TimeText(order);
    String cut = Pattern.quote(String.valueOf(separator));
    return malformed.stream()
        .map(cells -> cells.length == 1 ? cells[0].replace("\"", "").split(cut, -1) : cells)
        .map(cells -> Stream.of(cells).map(text -> cellOf(Names.trim(text), parser)).toList())
        .toList();
  }

  List<Problem> list(Place source) {
    if (notices > Limits.LISTED_NOTICES) {
      addNotice(source, "", TEXTS.get("moreNotices", notices - Limits.LISTED_NOTICES));
    }
    return listed;
  }

  private static Cell cellOf(String text, TimeText parser) {
    long stamp = parser.parse(text);
    return stamp == TimeText.UNREADABLE ? Cell.ofText(text) : new Cell.Moment(stamp, text);
  }
}
