package org.shiftlens.io.read.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/**
 * What lines such as {@code ID: 11 Name: Ada} say of the rows below them.
 *
 * @param cells where they say it
 * @param partial whether the name is only a first or a last one
 */
public record Labels(String number, String name, List<CellRef> cells, boolean partial) {
  public static final Labels NONE = new Labels("", "", List.of());

  /** Without colons, a longer line is a header or a row of values. */
  private static final int MOST_BARE_CELLS = 12;

  private static final Pattern AFTER_FIRST_WORD = Pattern.compile("[ :(/].*");
  private static final Pattern AROUND_LAST_WORD = Pattern.compile("^.* |:$");
  private static final Pattern NUMBER_LAST =
      Pattern.compile("(?<name>.*\\p{L}.*?) ?[(\\[]#?(?<number>\\w*\\d\\w*)[)\\]]");
  private static final Pattern NUMBER_FIRST =
      Pattern.compile("(?<number>\\p{Lu}{0,3}\\d+)(?: ?[-–:] ?| )(?<name>\\p{L}.*)");

  public Labels(String number, String name, List<CellRef> cells) {
    this(number, name, cells, false);
  }

  public boolean isEmpty() {
    return number.isEmpty() && name.isEmpty();
  }

  /** A caption has a colon, or else stands in a short line of captions and values in turn. */
  public static Labels in(SheetCells sheet, int row) {
    int[] filled = sheet.filled(row);
    Labels found = NONE;
    for (int at = 0; at < filled.length; at++) {
      String text = sheet.at(row, filled[at]).replaceFirst("^[#*/ ]+", "");
      int colon = text.indexOf(':');
      boolean bare = filled.length <= MOST_BARE_CELLS && at % 2 == 0 && filled.length % 2 == 0;
      if (text.isEmpty() || !Character.isLetter(text.charAt(0)) || (colon < 0 && !bare)) {
        continue;
      }
      Phrase caption = Phrase.of(colon < 0 ? text : text.substring(0, colon));
      boolean inline = colon >= 0 && colon + 1 < text.length();
      int own = inline || at + 1 == filled.length ? at : at + 1;
      String value =
          inline ? text.substring(colon + 1).strip() : own > at ? sheet.at(row, filled[own]) : "";
      if (namesPerson(caption)
          && isValue(value, colon >= 0)
          && (colon >= 0 || !headsTimes(sheet.texts(row, filled)))) {
        found = found.with(caption, value, sheet.ref(row, filled[own]));
      }
    }
    return found;
  }

  /** A name that stands alone, perhaps with its number. */
  public static Labels ofBare(String text, CellRef cell) {
    return NONE.with(Phrase.of(""), text, cell);
  }

  /** With what a further line of the same heading adds. */
  public Labels and(Labels more) {
    boolean joins = !name.isEmpty() && !more.name.isEmpty() && (partial || more.partial);
    return new Labels(
        more.number.isEmpty() ? number : more.number,
        joins ? name + " " + more.name : more.name.isEmpty() ? name : more.name,
        Stream.concat(cells.stream(), more.cells.stream()).toList(),
        !joins && (more.name.isEmpty() ? partial : more.partial));
  }

  /** Whether another line says what this one does not, and so is about the same person. */
  public boolean lacks(Labels more) {
    return (more.number.isEmpty() || number.isEmpty())
        && (more.name.isEmpty() || name.isEmpty() || partial || more.partial);
  }

  /** The rest of their line, in which "Jan" or 2026 is no longer a name or a number. */
  public String without(String line) {
    return line.replaceFirst(Pattern.quote(name), "")
        .replaceFirst("(?<![\\d./-])" + Pattern.quote(number) + "(?![\\d./-])", "");
  }

  public List<Trail.Step> steps() {
    return cells.stream().map(Trail.Step::at).toList();
  }

  public static boolean isSum(String text) {
    if (text.isEmpty() || Character.isDigit(text.charAt(0))) {
      return false;
    }
    String folded = Names.fold(text);
    return Word.SUM.matches(folded)
        || Word.SUM.matches(AFTER_FIRST_WORD.matcher(folded).replaceFirst(""))
        || Word.SUM.matches(AROUND_LAST_WORD.matcher(folded).replaceAll(""));
  }

  public Labels with(Phrase caption, String value, CellRef cell) {
    Optional<Matcher> both =
        Stream.of(NUMBER_LAST, NUMBER_FIRST)
            .map(pattern -> pattern.matcher(value))
            .filter(Matcher::matches)
            .findFirst();
    if (both.isPresent()) {
      return and(new Labels(both.get().group("number"), both.get().group("name"), List.of(cell)));
    }
    if (caption.says(Term.NUMBER) || value.matches("\\d+")) {
      return and(new Labels(value, "", List.of(cell)));
    }
    return and(
        new Labels(
            "",
            value,
            List.of(cell),
            (caption.says(Term.NAME_PART) && !value.contains(" ")) || !name.isEmpty()));
  }

  /** In such a line, the word after "Name" is the next header. */
  private static boolean headsTimes(List<String> texts) {
    return texts.stream().allMatch(text -> CellKind.of(text) == CellKind.WORDS)
        && texts.stream()
                .map(DayPart::of)
                .filter(part -> part.isTime() || part == DayPart.HOURS)
                .count()
            > 1;
  }

  public static boolean namesPerson(Phrase caption) {
    return caption.says(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER, Term.ROLE)
        && !caption.says(Term.SUBJECT)
        && (caption.says(Term.PERSON, Term.NAME, Term.NAME_PART)
                ? withoutSmallWords(caption)
                : caption)
            .saysOnly(
                Term.PERSON,
                Term.NAME,
                Term.NAME_PART,
                Term.NUMBER,
                Term.ROLE,
                Term.FILLER,
                Term.IN,
                Term.WHOLE);
  }

  /** Such as the "r" of "des/r", or "and". */
  private static Phrase withoutSmallWords(Phrase caption) {
    return new Phrase(
        caption.words().stream()
            .filter(word -> word.length() > 2 && !Word.AND.matches(word))
            .toList(),
        List.of(String.join(" ", caption.words())));
  }

  public static boolean isValue(String text, boolean captioned) {
    if (text.endsWith(":") || text.chars().noneMatch(Character::isLetterOrDigit)) {
      return false;
    }
    Phrase words = Phrase.of(text);
    return captioned
        || text.matches("\\p{Lu}{0,3}\\d+")
        || (CellKind.of(text) == CellKind.WORDS
            && !words.saysOnly(Term.values())
            && Dates.day(text) == null);
  }
}
