package org.shiftlens.table.values;

import java.util.Optional;
import java.util.Set;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;

/** The usual spellings of yes and no. */
public final class Flags {
  private static final Set<String> YES =
      Set.of(
          "true", "wahr", "1", "-1", "x", "yes", "y", "ja", "j", "t", "w", "✓", "✔", "✔️", "☑", "✅",
          "√", "×", "on");
  private static final Set<String> NO =
      Set.of("", "false", "falsch", "0", "no", "n", "nein", "f", "-", "–", "☐", "off", "frei");

  private Flags() {}

  /** Empty if the cell is neither; an empty cell is no. */
  public static Optional<Boolean> read(Cell cell) {
    Cell plain = cell instanceof Cell.Numeric number ? Cell.ofNumber(number.value()) : cell;
    String text = Names.fold(plain.text());
    if (YES.contains(text)) {
      return Optional.of(true);
    }
    return NO.contains(text) ? Optional.of(false) : Optional.empty();
  }
}
