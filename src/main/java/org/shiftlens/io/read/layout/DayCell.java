package org.shiftlens.io.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/**
 * What one cell says of a person's day.
 *
 * @param times minutes after midnight: starts and ends in turn, of which the last may lack its end
 * @param minutes hours without times; for a lone {@code h:mm}, that is one of two readings
 * @param half whether the code is for half a day
 */
record DayCell(List<Integer> times, int minutes, String code, boolean half, String note) {
  static final DayCell EMPTY = new DayCell(List.of(), 0, "", false, "");

  private static final int DAY = 24 * 60;
  private static final int REPEAT_MINUTES = 5;

  /** A night of more than this is more likely a day on a 12-hour clock, as 9-5 is. */
  private static final int LONGEST_NIGHT = 14 * 60;

  private static final String TIME =
      "(\\d{1,2})(?:[:.h]?([0-5]\\d))?(?::\\d\\d)? ?(?:([ap])\\.?m?\\.?(?!\\p{L})|h(?!\\p{L})|"
          + Word.OCLOCK.pattern()
          + ")?";
  private static final Pattern RANGE =
      Pattern.compile(
          "[\\s,;/+&|]*"
              + TIME
              + "\\s*(?:[-–—~]|"
              + Word.TO.pattern()
              + ")\\s*"
              + TIME
              + "(?![\\d]|[-./]\\d{1,4}(?![\\d:.h–-]| ?[-–]))");
  private static final Pattern PUNCH =
      Pattern.compile("[\\s,;/|]*(\\d{1,2}):([0-5]\\d)(?::\\d\\d(?!:))? ?(?:([ap])m)?[\\s,;/|]*");
  private static final Pattern HOURS =
      Pattern.compile("(\\d{1,2}(?:[.,]\\d+)?) ?(?:" + Word.HOURS.pattern() + "\\.?)?");
  private static final Pattern HALF =
      Pattern.compile("(.*\\p{L}\\S*?) ?(?:/2|½|0[.,]5)|(?:½|1/2|0[.,]5) ?(\\p{L}.*)");

  static DayCell of(String cell) {
    String text = cell.toLowerCase(Locale.ROOT);
    if (text.chars()
        .noneMatch(
            letter -> Character.isLetterOrDigit(letter) || letter == '?' || letter > 0x2100)) {
      return EMPTY;
    }
    Matcher hours = HOURS.matcher(text);
    if (hours.matches() && Double.parseDouble(hours.group(1).replace(',', '.')) <= 24) {
      return new DayCell(
          List.of(),
          (int) Math.round(60 * Double.parseDouble(hours.group(1).replace(',', '.'))),
          "",
          false,
          "");
    }
    return ofRanges(cell, text)
        .or(() -> ofPunches(text))
        .orElseGet(
            () -> {
              Matcher half = HALF.matcher(cell);
              return half.matches()
                  ? new DayCell(
                      List.of(),
                      0,
                      Objects.requireNonNullElse(half.group(1), half.group(2)),
                      true,
                      "")
                  : new DayCell(List.of(), 0, cell, false, "");
            });
  }

  boolean hasPairs() {
    return times.size() > 1;
  }

  /** By the clock. */
  int length() {
    return hasPairs()
        ? IntStream.range(0, times.size() / 2)
            .map(pair -> Math.floorMod(times.get(2 * pair + 1) - times.get(2 * pair), DAY))
            .sum()
        : minutes;
  }

  static String spell(int minutes) {
    return minutes / 60 + (minutes % 60 < 10 ? ":0" : ":") + minutes % 60;
  }

  /** A note with times of its own makes the cell a code, which is asked about. */
  private static Optional<DayCell> ofRanges(String cell, String text) {
    List<Integer> times = new ArrayList<>();
    Matcher range = RANGE.matcher(text);
    int end = 0;
    while (range.region(end, text.length()).lookingAt()) {
      int from = clock(range, 1);
      int to = clock(range, 4);
      if (from > DAY || to > DAY) {
        return Optional.empty();
      }
      boolean onDial =
          range.group(6) == null
              && to < from
              && from < DAY / 2 + 60
              && to >= 60
              && to + DAY - from > LONGEST_NIGHT;
      boolean afternoon =
          range.group(3) == null
              && from < DAY / 2
              && (range.group(6) == null
                  ? !times.isEmpty()
                      && from < times.get(times.size() - 1)
                      && times.get(times.size() - 1) < DAY / 2 + 60
                      && from + DAY / 2 - times.get(times.size() - 1) < 6 * 60
                  : from + DAY / 2 < to);
      times.add(afternoon ? from + DAY / 2 : from);
      times.add(onDial || (afternoon && to < DAY / 2) ? to + DAY / 2 : to);
      end = range.end();
    }
    String note = cell.substring(Math.min(end, cell.length())).strip();
    boolean saysMore =
        note.matches("(?s).*\\d[:.]\\d\\d.*")
            || Phrase.of(note).says(Term.BREAK, Term.VACATION, Term.SICKNESS, Term.ACCOUNT);
    return times.isEmpty() || saysMore
        ? Optional.empty()
        : Optional.of(new DayCell(times, 0, "", false, note));
  }

  private static Optional<DayCell> ofPunches(String text) {
    List<Integer> times = new ArrayList<>();
    Matcher punch = PUNCH.matcher(text);
    int end = 0;
    while (end < text.length()
        && punch.region(end, text.length()).lookingAt()
        && clock(punch, 1) <= DAY) {
      if (times.isEmpty()
          || Math.abs(clock(punch, 1) - times.get(times.size() - 1)) > REPEAT_MINUTES) {
        times.add(clock(punch, 1));
      }
      end = punch.end();
    }
    return end < text.length()
        ? Optional.empty()
        : Optional.of(new DayCell(times, times.size() == 1 ? times.get(0) : 0, "", false, ""));
  }

  private static int clock(Matcher time, int group) {
    int hour = Integer.parseInt(time.group(group));
    String half = time.group(group + 2);
    return 60 * (half == null ? hour : hour % 12 + (half.equals("p") ? 12 : 0))
        + (time.group(group + 1) == null ? 0 : Integer.parseInt(time.group(group + 1)));
  }
}
