package org.shiftlens.io.read.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** Finds the entries of a legend among the cells of a sheet. */
public record LegendReader(CodeLegend legend) {
  /** Beside times, a code may be a word such as "Frühdienst". */
  private static final int LONGEST_NAME = 14;

  private static final String CODE = "[\\p{L}\\d]{1,5}";
  private static final String MEANS = "(?: ?= ?|: | [-–] (?!\\d))";
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?:^|(?<=[\\s,;|]))(" + CODE + ")" + MEANS + "(.+?)(?=[\\s,;|]+" + CODE + MEANS + "|$)");
  private static final Pattern BRACKETED =
      Pattern.compile("(\\p{L}[\\p{L} ]*) \\((\\p{L}[\\p{L}\\d]{0,2})\\)(.*)");
  private static final Pattern LEADING = Pattern.compile("(\\p{Lu}[\\p{Lu}\\d]{0,2}) +(\\S.*)");
  private static final Pattern NAMED =
      Pattern.compile(
          "(?:^|[,;|] ?|  )(\\p{L}[\\p{L} ]*?) ?[:=(]? ?(\\d.*?)(?=[,;|] ?\\p{L}|  |$)");
  private static final String CLOCK = "\\d\\d?(?:[:.h]?\\d\\d){0,2}(?: ?[ap]m|[aph](?!\\p{L}))?";
  private static final String RANGE = CLOCK + " ?(?:[-–]|" + Word.TO.pattern() + ") ?" + CLOCK;
  private static final Pattern TIMES =
      Pattern.compile(
          "(?iu)(?<![\\p{L}\\d])"
              + RANGE
              + "(?: ?[/+,& ] ?"
              + RANGE
              + ")?|\\d\\d?:\\d\\d(?::\\d\\d)? \\d\\d?:\\d\\d(?::\\d\\d)?");
  private static final Pattern BREAK =
      Pattern.compile(
          "(?<![\\d:.,])(?:(0?[01]:\\d\\d)(?::00)?|(1[5-9]|[2-9]\\d)|(0[.,]\\d+))(?![\\d:]|[.,]\\d)");

  /** Reads the cells that nothing else has taken. */
  public void readOpenCells(SheetCells sheet) {
    IntStream.range(0, sheet.rows()).forEach(row -> readOpenCells(sheet, row));
  }

  /** An entry is one cell, or a code and the cells that follow it closely. */
  public void readOpenCells(SheetCells sheet, int row) {
    int[] open = sheet.open(row);
    for (int at = 0, end; at < open.length; at = end) {
      end = at + 1;
      String text = sheet.at(row, open[at]);
      if (readEntries(text)) {
        sheet.mark(row, open[at], SheetView.Role.LEGEND);
        continue;
      }
      while (end < open.length
          && open[end] <= open[end - 1] + (end == at + 1 ? 3 : 1)
          && (end == at + 1 || goesOn(sheet.at(row, open[end])))) {
        end++;
      }
      int[] own = Arrays.copyOfRange(open, at, end);
      List<String> meaning = sheet.texts(row, own).subList(1, own.length);
      String code = text.replaceFirst(" ?[=:]$", "");
      boolean leads =
          meaning.stream()
              .limit(1)
              .anyMatch(next -> next.length() < 3 && CodeLegend.mayBeCode(next));
      boolean days =
          meaning.stream().filter(each -> DayText.read(each, false).hasPair()).count()
              > (code.matches("\\p{Lu}\\P{Ll}?") ? 2 : 1);
      if (!leads
          && !days
          && DayText.read(code, false).times().isEmpty()
          && code.length() <= LONGEST_NAME
          && !Phrase.of(code).is(Term.LEGEND)
          && read(code, meaning)) {
        IntStream.of(own).forEach(column -> sheet.mark(row, column, SheetView.Role.LEGEND));
      } else if (leads && isWord(text) && read(meaning.get(0), List.of(text))) {
        end = at + 2;
        IntStream.of(own)
            .limit(2)
            .forEach(column -> sheet.mark(row, column, SheetView.Role.LEGEND));
      } else {
        end = at + 1;
      }
    }
  }

  private boolean readEntries(String text) {
    boolean any = false;
    for (String line : text.lines().toList()) {
      Matcher entry = ENTRY.matcher(line);
      while (entry.find()) {
        any |=
            (isWord(entry.group(1)) && entry.group(2).length() < 3)
                ? read(entry.group(2), List.of(entry.group(1)))
                : read(entry.group(1), List.of(entry.group(2)));
      }
      Matcher named = NAMED.matcher(line);
      while (named.find()) {
        any |= DayText.namesShift(named.group(1)) && read(named.group(1), List.of(named.group(2)));
      }
      Matcher bracketed = BRACKETED.matcher(line);
      Matcher leading = LEADING.matcher(line);
      any |=
          bracketed.matches()
              && read(bracketed.group(2), List.of(bracketed.group(1), bracketed.group(3)));
      any |=
          !entry.reset().find()
              && leading.matches()
              && read(leading.group(1), List.of(leading.group(2)));
    }
    return any;
  }

  /** A number after a shift's times is its break, unless it may be its hours. */
  private boolean read(String code, List<String> texts) {
    String all = String.join(" ", texts);
    Matcher times = TIMES.matcher(all);
    boolean dated = Dates.namesMonth(all) || Dates.holdsDate(all);
    DayCell shift = !dated && times.find() ? DayText.read(times.group(), false) : DayCell.Empty.DAY;
    if (shift.hasPair()) {
      Matcher unpaid = BREAK.matcher(all.substring(times.end()));
      String length =
          unpaid.find()
              ? DayCell.Clock.at((int) Math.round(DayText.breakMinutes(unpaid.group()))).text()
              : "";
      legend.add(code, new DayCell.Pairs(shift.times(), length, ""));
      return true;
    }
    Optional<String> word =
        texts.stream()
            .map(String::strip)
            .filter(
                text ->
                    code.length() <= CodeLegend.LONGEST_CODE && isWord(text) && !text.contains("="))
            .findFirst();
    word.ifPresent(
        text ->
            legend.add(
                code,
                new DayCell.Code(
                    plain(text),
                    Phrase.of(text).says(Term.HALF_DAY) || text.contains("½") ? 0.5 : 1)));
    return word.isPresent();
  }

  private static boolean goesOn(String text) {
    return !CodeLegend.mayBeCode(text) || isWord(text);
  }

  private static boolean isWord(String text) {
    Phrase words = Phrase.of(text);
    return text.length() > 2
        && (saysOff(text)
            || DayText.isLeave(words)
            || words.is(Term.ABSENT)
            || words.says(Term.ELSEWHERE));
  }

  /** Also as a remark in brackets. */
  private static boolean saysOff(String text) {
    return Word.DAY_OFF.matches(Names.fold(plain(text)));
  }

  private static String plain(String text) {
    String remark = text.replaceFirst(".*\\((.+)\\)$", "$1");
    return Word.DAY_OFF.matches(Names.fold(remark)) ? remark : text;
  }
}
