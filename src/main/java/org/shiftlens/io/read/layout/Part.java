package org.shiftlens.io.read.layout;

import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** What a header says that a column, or a row of a grid, holds of a day. */
enum Part {
  START,
  END,
  BREAK,
  HOURS,
  /** Sums, targets and whatever else is worked out from the rest. */
  DERIVED,
  NONE;

  static Part of(String header) {
    return header.isEmpty() || header.length() > 30 || !Character.isLetter(header.charAt(0))
        ? NONE
        : of(Phrase.of(header));
  }

  static Part of(Phrase header) {
    if (header.says(Term.NAME_PART) || header.says(Term.START) == header.says(Term.END)) {
      if (header.says(Term.BREAK)) {
        return header.says(Term.PAID, Term.ASIDE) ? DERIVED : BREAK;
      }
      return header.is(Term.WORKED)
          ? HOURS
          : header.says(Term.DURATION, Term.TOTAL, Term.OTHER_TIME) ? DERIVED : NONE;
    }
    boolean starts = header.says(Term.START);
    return header.says(Term.OTHER_TIME) ? DERIVED : starts ? START : END;
  }

  boolean isTime() {
    return this == START || this == END;
  }
}
