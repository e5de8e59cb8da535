package org.shiftlens.io.read;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** What reading a table noticed, within bounds. */
final class Problems {
  private static final Texts TEXTS = Texts.of(Problems.class);

  private final List<Problem> listed = new ArrayList<>();
  private int malformed;
  private int notices;

  /** Refuses the source if the remark, or the number of malformed rows, is past a limit. */
  void add(Remark remark, Place place, String[] cells) {
    if (remark.isPastLimit()) {
      throw new Refusal(remark.about(place, new String[0]).describe());
    }
    if (remark.isMalformed() && ++malformed > Limits.MALFORMED_ROWS) {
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

  void addNotice(Place place, String column, String reason) {
    listed.add(new Problem(Problem.Severity.NOTICE, place, column, "", reason));
  }

  List<Problem> list(Place source) {
    if (notices > Limits.LISTED_NOTICES) {
      addNotice(source, "", TEXTS.get("moreNotices", notices - Limits.LISTED_NOTICES));
    }
    return listed;
  }
}
