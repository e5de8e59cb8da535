package org.shiftlens.io.read.layout.days;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.shiftlens.io.read.layout.days.DayCell.Clock;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** Splits the text of one cell into ranges, punches, hours or a code. */
public final class DayText {
  private static final int NOON = 12 * 60;

  /** A night of more than this is more likely a day on a 12-hour clock, as 9-5 is. */
  private static final int LONGEST_NIGHT = 14 * 60;

  /** On a 12-hour clock, an earlier start is in the afternoon. */
  private static final int EARLIEST_START = 6 * 60;

  /** The hour, the minutes, and a or p. */
  private static final String TIME =
      "(\\d{1,2})(?:[:.h]?([0-5]\\d))?(?::\\d\\d)? ?(?:([ap])\\.?m?\\.?(?!\\p{L})|h(?!\\p{L})|"
          + Word.OCLOCK.pattern()
          + ")?";

  private static final Pattern CLOCK = Pattern.compile(TIME);
  private static final Pattern RANGE =
      Pattern.compile(
          "[\\s,;/+&|(]*"
              + TIME
              + "\\s*(?:[-–—~]|"
              + Word.TO.pattern()
              + ")\\s*"
              + TIME
              + "(?!\\d|[-./]\\d{1,4}(?![\\d:.h–-]| ?[-–])(?<!/[1-9][05]))\\)?");
  private static final Pattern PUNCH =
      Pattern.compile("[\\s,;/|]*(\\d{1,2}:[0-5]\\d(?::\\d\\d(?!:))?(?: ?[ap]m)?)[\\s,;/|]*");
  private static final Pattern HOURS =
      Pattern.compile(
          "(\\d{1,2}(?:[.,]\\d+)?) ?(?:"
              + Word.HOURS.pattern()
              + "\\.?)?|(\\d{1,2}) ?h ?([0-5]\\d|\\d(?= ?m))(?: ?m(?:in)?)?");
  private static final Pattern HALF =
      Pattern.compile("(.*\\p{L}\\S*?) ?\\(?(?:/2|½|1/2|0[.,]5)\\)?|(?:½|1/2|0[.,]5) ?(\\p{L}.*)");
  private static final Pattern BREAK_MINUTES =
      Pattern.compile("\\D*(1[05]|[2-9][05]|120)(?![\\d:.,])\\D*");

  private DayText() {}

  /**
   * What one cell says of a day.
   *
   * @param onDial whether the source is known to leave out AM and PM, so that 2-10 is an afternoon
   */
  public static DayCell read(String cell, boolean onDial) {
    String text = cell.toLowerCase(Locale.ROOT);
    if (text.chars()
        .noneMatch(
            letter ->
                Character.isLetterOrDigit(letter)
                    || letter == '?'
                    || letter == '×'
                    || (letter > 0x2213 && letter != '☐'))) {
      return DayCell.Empty.DAY;
    }
    return hours(text)
        .or(() -> ranges(cell, text, onDial))
        .or(() -> punches(text))
        .orElseGet(() -> code(cell));
  }

  /** Whether a range only makes sense on a 12-hour clock. */
  public static boolean isOnDial(String cell) {
    Matcher range = RANGE.matcher(cell.toLowerCase(Locale.ROOT));
    return range.lookingAt()
        && range.group(6) == null
        && runsBack(minutes(range, 1), minutes(range, 4))
        && range.group(1).charAt(0) != '0';
  }

  /** The time in a cell that is headed as a start or an end. */
  public static Clock clock(String cell) {
    Matcher time = CLOCK.matcher(cell.toLowerCase(Locale.ROOT));
    return new Clock(cell, time.matches() ? minutes(time, 1) : -1);
  }

  /** As {@link #clock}, and also what a spreadsheet leaves of 9.30, or 9.5. */
  static Clock headedClock(String cell) {
    boolean trimmed = cell.matches("\\d\\d?[.,][1-5]");
    return trimmed
        ? new Clock(cell, clock(cell.replaceFirst("[.,]5", ".3").replace(',', '.') + "0").minutes())
        : clock(cell);
  }

  /** Plain numbers above 4 are minutes. */
  public static double breakMinutes(String cell) {
    if (cell.isEmpty()) {
      return 0;
    }
    Matcher minutes =
        Pattern.compile("([5-9]|\\d{2,3})(?: ?" + Word.MINUTES.pattern() + ")?").matcher(cell);
    return minutes.matches()
        ? Integer.parseInt(minutes.group(1))
        : asHours(read(cell, false)).minutes();
  }

  /** A lone {@code h:mm} as a length of time; anything else as it is. */
  public static DayCell asHours(DayCell day) {
    if (!(day instanceof DayCell.Punches) || day.hasPair()) {
      return day;
    }
    Clock only = day.times().get(0);
    return only.minutes() == 0 ? DayCell.Empty.DAY : new DayCell.Hours(only.text(), only.minutes());
  }

  private static Optional<DayCell> hours(String text) {
    Matcher hours = HOURS.matcher(text);
    if (!hours.matches()) {
      return Optional.empty();
    }
    if (hours.group(1) == null) {
      int length = 60 * Integer.parseInt(hours.group(2)) + Integer.parseInt(hours.group(3));
      return Optional.of(new DayCell.Hours(Clock.at(length).text(), length));
    }
    String number = hours.group(1).replace(',', '.');
    double length = 60 * Double.parseDouble(number);
    return length > Clock.DAY
        ? Optional.empty()
        : Optional.of(length == 0 ? DayCell.Empty.DAY : new DayCell.Hours(number, length));
  }

  /**
   * Words beside the ranges that may bear on the hours make the cell a code, which is asked about.
   */
  private static Optional<DayCell> ranges(String cell, String text, boolean onDial) {
    List<Clock> times = new ArrayList<>();
    Matcher range = RANGE.matcher(text);
    List<String> notes = new ArrayList<>();
    int end = 0;
    for (int at = 0;
        at < text.length() && text.length() == cell.length();
        at = Math.max(at + 1, end)) {
      boolean opens =
          (end > 0 && at == end)
              || (Character.isDigit(text.charAt(at))
                  && (at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1))));
      if (opens
          && range.region(at, text.length()).lookingAt()
          && Math.max(minutes(range, 1), minutes(range, 4)) <= Clock.DAY) {
        addRange(range, onDial, times);
        notes.add(cell.substring(end, at).replaceFirst("[\\s(:]+$", "").strip());
        end = range.end();
      } else if (opens && times.isEmpty()) {
        break;
      }
    }
    if (times.isEmpty() || overlaps(times)) {
      return Optional.empty();
    }
    String after = cell.substring(end).strip();
    boolean between = notes.stream().skip(1).anyMatch(each -> !each.isEmpty());
    notes.add(after);
    String note = notes.stream().distinct().collect(Collectors.joining(" ")).strip();
    Phrase words = Phrase.of(note);
    Matcher unpaid = BREAK_MINUTES.matcher(after);
    if (!between && unpaid.matches() && Phrase.of(after).saysOnly(Term.BREAK, Term.MINUTES)) {
      return Optional.of(
          new DayCell.Pairs(times, Clock.at(Integer.parseInt(unpaid.group(1))).text(), ""));
    }
    boolean saysMore =
        note.matches("(?s).*\\d(:\\d\\d|-\\d).*")
            || words.says(Term.BREAK)
            || (note.length() > 2 && isLeave(words));
    return saysMore ? Optional.empty() : Optional.of(new DayCell.Pairs(times, "", note));
  }

  /** A range within another may be a break or a task. */
  private static boolean overlaps(List<Clock> times) {
    return times.size() > 2
        && Math.floorMod(times.get(2).minutes() - times.get(0).minutes(), Clock.DAY)
            < Math.floorMod(times.get(1).minutes() - times.get(0).minutes(), Clock.DAY);
  }

  private static void addRange(Matcher range, boolean onDial, List<Clock> times) {
    int from = minutes(range, 1);
    int to = minutes(range, 4);
    int before = times.isEmpty() ? -1 : times.get(times.size() - 1).minutes();
    boolean bareEnd = range.group(6) == null;
    boolean afterLunch =
        from < before && before < NOON + 60 && from + NOON - before < EARLIEST_START;
    boolean afternoon =
        range.group(3) == null
            && from < NOON
            && (bareEnd
                ? afterLunch
                    || (onDial
                        && from >= 60
                        && from < EARLIEST_START
                        && to <= NOON
                        && range.group(1).charAt(0) != '0')
                : from + NOON < to);
    boolean endsLater =
        bareEnd && to <= NOON && (afternoon || runsBack(from, to) || (onDial && from == to));
    times.add(Clock.at(afternoon ? from + NOON : from));
    times.add(Clock.at(endsLater ? to + NOON : to));
  }

  private static boolean runsBack(int from, int to) {
    return to < from && from < NOON + 60 && to >= 60 && to + Clock.DAY - from > LONGEST_NIGHT;
  }

  private static Optional<DayCell> punches(String text) {
    List<Clock> times = new ArrayList<>();
    Matcher punch = PUNCH.matcher(text);
    int end = 0;
    while (end < text.length()
        && punch.region(end, text.length()).lookingAt()
        && clock(punch.group(1)).minutes() <= Clock.DAY) {
      times.add(clock(punch.group(1)));
      end = punch.end();
    }
    return end < text.length() ? Optional.empty() : Optional.of(new DayCell.Punches(times));
  }

  private static DayCell code(String cell) {
    Matcher half = HALF.matcher(cell);
    return half.matches()
        ? new DayCell.Code(Objects.requireNonNullElse(half.group(1), half.group(2)), 0.5)
        : new DayCell.Code(cell, 1);
  }

  private static int minutes(Matcher time, int group) {
    int hour = Integer.parseInt(time.group(group));
    String half = time.group(group + 2);
    return 60 * (half == null ? hour : hour % 12 + (half.equals("p") ? 12 : 0))
        + (time.group(group + 1) == null ? 0 : Integer.parseInt(time.group(group + 1)));
  }

  public static boolean isLeave(Phrase words) {
    return words.says(
        Term.VACATION,
        Term.SICKNESS,
        Term.PAID_LEAVE,
        Term.UNPAID_LEAVE,
        Term.ACCOUNT,
        Term.UNEXCUSED);
  }

  /** Whether a label is a shift's times or its name. */
  public static boolean namesShift(String label) {
    return read(label, false).hasPair()
        || (Phrase.of(label).says(Term.SHIFT_NAME)
            && Phrase.of(label).saysOnly(Term.SHIFT_NAME, Term.SHIFT));
  }
}
