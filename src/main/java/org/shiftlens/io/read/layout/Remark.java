package org.shiftlens.io.read.layout;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.shiftlens.io.read.Limits;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Texts;

/** Why a row is not taken as it stands. */
public enum Remark {
  TITLE,
  REPEATED_HEADER,
  SUM,
  FOOTER,
  UNFILLED,
  /** The only remark whose row is kept. */
  TOO_FEW_CELLS,
  TOO_MANY_CELLS,
  STRAY_QUOTE,
  /** This refuses the file. */
  CELL_TOO_LONG,
  /** This refuses the file. */
  TOO_MANY_COLUMNS;

  private static final int SHOWN_CHARACTERS = 120;

  /** The problem of a row with these cells. */
  public Problem about(Place place, String[] cells) {
    String row =
        Arrays.stream(cells).filter(cell -> !cell.isEmpty()).collect(Collectors.joining(" | "));
    return new Problem(
        isMalformed() ? Problem.Severity.BAD_RECORD : Problem.Severity.NOTICE,
        place,
        "",
        row.length() > SHOWN_CHARACTERS ? row.substring(0, SHOWN_CHARACTERS) + "…" : row,
        Texts.of(Remark.class).get("Remark." + name(), Limits.CELL_CHARACTERS, Limits.COLUMNS));
  }

  public boolean isMalformed() {
    return this == TOO_MANY_CELLS || this == STRAY_QUOTE;
  }

  public boolean isPastLimit() {
    return this == CELL_TOO_LONG || this == TOO_MANY_COLUMNS;
  }
}
