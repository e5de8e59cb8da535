package org.shiftlens.records;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.shiftlens.table.Names;

/** Whether a punch starts or ends work. */
public enum Direction {
  IN,
  OUT,
  UNKNOWN;

  private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Set<String> INS =
      Set.of(
          "in",
          "i",
          "cin",
          "checkin",
          "checkedin",
          "clockin",
          "clockedin",
          "punchin",
          "signin",
          "timein",
          "breakin",
          "breakend",
          "endbreak",
          "lunchin",
          "otin",
          "overtimein",
          "dutyon",
          "entry",
          "enter",
          "arrival",
          "start",
          "begin",
          "kommen",
          "kommt",
          "k",
          "ein",
          "eingang",
          "einchecken",
          "beginn",
          "anfang",
          "pauseende",
          "pausenende");
  private static final Set<String> OUTS =
      Set.of(
          "out",
          "o",
          "cout",
          "checkout",
          "checkedout",
          "clockout",
          "clockedout",
          "punchout",
          "signout",
          "timeout",
          "breakout",
          "breakstart",
          "startbreak",
          "lunchout",
          "otout",
          "overtimeout",
          "dutyoff",
          "exit",
          "departure",
          "end",
          "stop",
          "gehen",
          "geht",
          "g",
          "aus",
          "ausgang",
          "auschecken",
          "ende",
          "pausebeginn",
          "pausenbeginn",
          "pausenanfang");

  /** The states of ZKTeco clocks: in, out, out for a break, back, overtime in, overtime out. */
  private static final List<Direction> STATES = List.of(IN, OUT, OUT, IN, IN, OUT);

  /** What a word such as "Check in" or "Gehen" means. */
  public static Direction ofWord(String text) {
    String word = NOT_LETTERS.matcher(Names.fold(text)).replaceAll("");
    if (INS.contains(word)) {
      return IN;
    }
    return OUTS.contains(word) ? OUT : UNKNOWN;
  }

  /** What a clock's numeric state means. */
  public static Direction ofState(String text) {
    String state = Names.trim(text);
    return state.matches("[0-5]") ? STATES.get(Integer.parseInt(state)) : UNKNOWN;
  }
}
