package org.shiftlens.time;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;

/** Reads an {@link Amount}, and refuses whatever could mean two things. */
final class AmountParser {
  private static final Texts TEXTS = Texts.of(AmountParser.class);
  private static final int MOST_YEARS = 1000;
  private static final String NUMBER = "(\\d+(?:[.,]\\d+)?)";
  private static final Pattern ISO =
      Pattern.compile(
          "p(?=.)(?:#y)?(?:#m)?(?:#w)?(?:#d)?(?:t(?=.)(?:#h)?(?:#m)?(?:#s)?)?"
              .replace("#", NUMBER));
  private static final Pattern WORDS =
      Pattern.compile(
          "\\G"
              + NUMBER
              + " ?(\\p{L}+(?: (?!& )\\p{L}+)*)\\.?,? ?(?:& (?=\\d))?"
                  .replace("&", Word.AND.pattern()));

  /** 1,500 is fifteen hundred in English and one and a half in German. */
  private static final Pattern LIKE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

  /** In the order of ISO 8601. A unit's size is in months, days or milliseconds. */
  private enum Unit {
    YEAR(12, Word.YEARS),
    MONTH(1, Word.MONTHS),
    WEEK(7, Word.WEEKS),
    DAY(1, Word.DAYS),
    HOUR(Millis.HOUR, Word.HOURS),
    MINUTE(Millis.MINUTE, Word.MINUTES),
    SECOND(Millis.SECOND, Word.SECONDS),
    MILLISECOND(1, Word.MILLISECONDS);

    final long size;
    final Word names;

    Unit(long size, Word names) {
      this.size = size;
      this.names = names;
    }
  }

  private final String text;
  private final Map<Unit, BigDecimal> counts = new EnumMap<>(Unit.class);

  private AmountParser(String text) {
    this.text = text;
  }

  static Amount parse(String typed) {
    AmountParser parser = new AmountParser(typed.replaceAll("[\\s\\h]+", " ").strip());
    if (parser.text.isEmpty()) {
      throw new Refusal(TEXTS.get("amount.empty"));
    }
    String plain = parser.text.toLowerCase(Locale.ROOT);
    Matcher iso = ISO.matcher(plain);
    if (iso.matches()) {
      parser.readIso(iso);
    } else if (!plain.equals("0")) {
      parser.readWords(plain);
    }
    return parser.amount();
  }

  private void readIso(Matcher iso) {
    for (int group = 1; group <= iso.groupCount(); group++) {
      if (iso.group(group) != null) {
        add(Unit.values()[group - 1], iso.group(group));
      }
    }
  }

  private void readWords(String plain) {
    Matcher part = WORDS.matcher(plain);
    for (int read = 0; read < plain.length(); read = part.end()) {
      if (!part.find()) {
        throw refusal(plain.matches(NUMBER) ? "amount.noUnit" : "amount.unknown");
      }
      if (LIKE_THOUSANDS.matcher(part.group(1)).matches()) {
        throw refusal("amount.thousands");
      }
      String name = part.group(2);
      add(
          Stream.of(Unit.values())
              .filter(unit -> unit.names.matches(name))
              .findFirst()
              .orElseThrow(() -> refusal(name.equals("m") ? "amount.m" : "amount.unknown")),
          part.group(1));
    }
  }

  private void add(Unit unit, String number) {
    if (counts.put(unit, new BigDecimal(number.replace(',', '.'))) != null) {
      throw refusal("amount.unknown");
    }
  }

  private Amount amount() {
    long mostDays = MOST_YEARS * 366L;
    return new Amount(
        (int) total(Unit.YEAR, Unit.MONTH, MOST_YEARS * 12L, "amount.calendarFraction"),
        (int) total(Unit.WEEK, Unit.DAY, mostDays, "amount.calendarFraction"),
        total(Unit.HOUR, Unit.MILLISECOND, mostDays * Millis.DAY, "amount.tooFine"));
  }

  private long total(Unit largest, Unit smallest, long most, String ifFraction) {
    BigDecimal total = BigDecimal.ZERO;
    for (Unit unit : EnumSet.range(largest, smallest)) {
      total =
          total.add(
              counts.getOrDefault(unit, BigDecimal.ZERO).multiply(BigDecimal.valueOf(unit.size)));
    }
    if (total.compareTo(BigDecimal.valueOf(most)) > 0) {
      throw new Refusal(TEXTS.get("amount.tooLong", text, MOST_YEARS));
    }
    if (total.stripTrailingZeros().scale() > 0) {
      throw refusal(ifFraction);
    }
    return total.longValue();
  }

  private Refusal refusal(String key) {
    return new Refusal(TEXTS.get(key, text));
  }
}
