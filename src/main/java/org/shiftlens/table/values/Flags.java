package org.shiftlens.table.values;

import java.util.Optional;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;

/** The usual spellings of yes and no. */
public final class Flags {

  private Flags() {}

  /** Empty if the cell is neither; an empty cell is no. */
  public static Optional<Boolean> read(Cell cell) {
    Cell plain = cell instanceof Cell.Numeric number ? Cell.ofNumber(number.value()) : cell;
    String text = Names.fold(plain.text());
    if (Word.YES.matches(text)) {
      return Optional.of(true);
    }
    return text.isEmpty() || Word.NO.matches(text) ? Optional.of(false) : Optional.empty();
  }
}
