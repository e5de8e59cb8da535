package org.shiftlens.io.read.layout;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** What a source's own legends say of its codes. */
final class Legend {
  private static final int LONGEST_CODE = 4;
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?:^|(?<=[\\s,;|]))(\\p{L}[\\p{L}\\d]{0,3}) ?(?:=|: ) ?(.+?)(?=[\\s,;|]+\\p{L}[\\p{L}\\d]{0,3} ?(?:=|: )|$)");

  /**
   * A shift, or else a word for leave or a day off.
   *
   * @param unpaid its break as the legend spells it
   */
  record Meaning(DayCell day, String unpaid) {}

  private final Map<String, Meaning> ofCode = new HashMap<>();

  @Nullable Meaning of(String code) {
    return ofCode.isEmpty() ? null : ofCode.get(Names.fold(code));
  }

  static boolean mayBeCode(String text) {
    return !text.isEmpty() && text.length() <= LONGEST_CODE && Character.isLetter(text.charAt(0));
  }

  /** Reads the cells that nothing else has taken. */
  void readOpenCells(SheetCells sheet) {
    for (int row = 0; row < sheet.rows(); row++) {
      int line = row;
      int[] open =
          IntStream.of(sheet.filled(row)).filter(column -> sheet.isOpen(line, column)).toArray();
      for (int at = 0; at < open.length; at++) {
        String text = sheet.at(row, open[at]);
        if (readEntries(text)) {
          sheet.mark(row, open[at], SheetView.Role.LEGEND);
        } else if (mayBeCode(text.replaceFirst(" ?[=:]$", ""))) {
          int end = at + 1;
          while (end < open.length
              && open[end] == open[end - 1] + 1
              && (end == at + 1
                  || !mayBeCode(sheet.at(row, open[end]))
                  || isWord(sheet.at(row, open[end])))) {
            end++;
          }
          int[] own = Arrays.copyOfRange(open, at, end);
          if (read(
              text.replaceFirst(" ?[=:]$", ""),
              IntStream.of(own).skip(1).mapToObj(column -> sheet.at(line, column)).toList())) {
            IntStream.of(own).forEach(column -> sheet.mark(line, column, SheetView.Role.LEGEND));
            at = end - 1;
          }
        }
      }
    }
  }

  boolean readEntries(String text) {
    boolean any = false;
    for (Matcher entry = ENTRY.matcher(text.replace('\n', ';')); entry.find(); ) {
      any |= read(entry.group(1), List.of(entry.group(2)));
    }
    return any;
  }

  /** A number after a shift's times is its break if it is too large for its hours. */
  private boolean read(String code, List<String> texts) {
    String all = String.join(" ", texts);
    Matcher times =
        Pattern.compile(
                "\\d[\\d:. apm]*(?:[-–]|"
                    + Word.TO.pattern()
                    + ") ?\\d[\\d:.]*(?: ?[ap]m)?(?: ?[/+,] ?\\d[\\d:. ]*[-–] ?\\d[\\d:.]*)?|\\d\\d?:\\d\\d(?::\\d\\d)? \\d\\d?:\\d\\d(?::\\d\\d)?")
            .matcher(all);
    if (times.find() && DayCell.of(times.group()).hasPairs()) {
      Matcher unpaid =
          Pattern.compile("(?<![\\d:.,])(?:(0?[01]:\\d\\d)(?::00)?|([1-9]\\d))(?![\\d:.,])")
              .matcher(all.substring(times.end()));
      String length =
          !unpaid.find()
              ? ""
              : unpaid.group(1) != null
                  ? unpaid.group(1)
                  : Integer.parseInt(unpaid.group(2)) < 15
                      ? ""
                      : DayCell.spell(Integer.parseInt(unpaid.group(2)));
      ofCode.putIfAbsent(Names.fold(code), new Meaning(DayCell.of(times.group()), length));
      return true;
    }
    Optional<String> word =
        texts.stream().filter(text -> text.length() > 2 && isWord(text)).findFirst();
    word.ifPresent(
        text ->
            ofCode.putIfAbsent(
                Names.fold(code), new Meaning(new DayCell(List.of(), 0, text, false, ""), "")));
    return word.isPresent();
  }

  private static boolean isWord(String text) {
    return Word.DAY_OFF.matches(Names.fold(text))
        || (text.length() > 2
            && Phrase.of(text)
                .says(
                    Term.VACATION,
                    Term.SICKNESS,
                    Term.PAID_LEAVE,
                    Term.UNPAID_LEAVE,
                    Term.ACCOUNT,
                    Term.UNEXCUSED));
  }
}
