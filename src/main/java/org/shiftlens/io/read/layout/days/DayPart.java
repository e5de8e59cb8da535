package org.shiftlens.io.read.layout.days;

import java.util.List;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** What a header says that a column, or a row of a grid, holds of a day. */
public enum DayPart {
  START,
  END,
  /** The start or the end of a break. */
  BREAK_TIME,
  /** The length of a break. */
  BREAK,
  HOURS,
  /** Further ranges of a day that has a column of them. */
  RANGES,
  /** The hours of one kind of leave. */
  LEAVE,
  /** The minutes of the time before it. */
  MINUTES,
  /** A word that counts on a day without times. */
  STATUS,
  /** Sums, targets and whatever else is worked out from the rest. */
  DERIVED,
  NONE;

  private static final int LONGEST_HEADER = 40;

  public static DayPart of(String header) {
    return among(header, List.of());
  }

  /** The other headers show its language. */
  public static DayPart among(String header, List<String> others) {
    return header.isEmpty()
            || header.length() > LONGEST_HEADER
            || !Character.isLetter(header.charAt(0))
        ? NONE
        : of(Phrase.among(header, others));
  }

  public static DayPart of(Phrase header) {
    boolean plain = !header.says(Term.START, Term.END);
    boolean starts = plain ? header.is(Term.IN) : header.says(Term.START);
    boolean ends = plain ? header.is(Term.OUT) : header.says(Term.END);
    boolean amount =
        header.says(Term.DURATION)
            && (header.says(Term.TOTAL, Term.DATE)
                || header.words().stream().anyMatch(Word.IN_UNITS::matches));
    if (starts != ends && !amount && !header.says(Term.NAME_PART, Term.NAME)) {
      return header.says(Term.OTHER_TIME, Term.DEVIATION)
          ? DERIVED
          : header.says(Term.BREAK) ? BREAK_TIME : starts ? START : END;
    }
    if (header.says(Term.BREAK)) {
      return header.says(Term.PAID, Term.ASIDE) && header.after(Term.LESS).isEmpty()
          ? DERIVED
          : BREAK;
    }
    if (header.is(Term.STATUS)) {
      return STATUS;
    }
    return header.is(Term.WORKED)
        ? HOURS
        : header.says(Term.DURATION, Term.TOTAL, Term.OTHER_TIME) ? DERIVED : NONE;
  }

  public boolean isTime() {
    return this == START || this == END || this == BREAK_TIME;
  }
}
