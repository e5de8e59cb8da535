package org.shiftlens.records.punches;

import java.util.List;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Whether a punch starts or ends work. */
public enum Direction {
  IN,
  OUT,
  UNKNOWN;

  /** The states of ZKTeco clocks: in, out, out for a break, back, overtime in, overtime out. */
  private static final List<Direction> STATES = List.of(IN, OUT, OUT, IN, IN, OUT);

  /** What a word such as "Check in" or "Gehen" means. */
  public static Direction ofWord(String text) {
    Phrase word = Phrase.of(text);
    if (word.is(Term.IN)) {
      return IN;
    }
    return word.is(Term.OUT) ? OUT : UNKNOWN;
  }

  /** What a clock's numeric state means. */
  public static Direction ofState(String text) {
    String state = Names.trim(text);
    return state.matches("[0-5]") ? STATES.get(Integer.parseInt(state)) : UNKNOWN;
  }
}
