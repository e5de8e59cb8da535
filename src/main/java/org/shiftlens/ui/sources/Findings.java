package org.shiftlens.ui.sources;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Layout;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;

/** Puts into words what reshaping found. */
final class Findings {
  private static final Texts TEXTS = Texts.of(Findings.class);

  private Findings() {}

  /** Such as "12 people, 1 to 31 May 2026, 1,840 hours". A roster of codes has no hours yet. */
  static String of(Imported imported) {
    Layout.Summary summary = imported.layout().summary();
    if (summary == null) {
      return TEXTS.get("found.plain");
    }
    String brief =
        imported.asks(Imported.Topic.MONTH)
            ? TEXTS.get("found.people", summary.people())
            : inBrief(summary);
    return summary.hours().isZero()
        ? brief
        : TEXTS.get("found.hours", brief, (double) summary.hours().toMillis() / Millis.HOUR);
  }

  static String inBrief(Layout.Summary summary) {
    DateRange days = summary.days();
    return TEXTS.get("found.people", summary.people()) + (days == null ? "" : ", " + spell(days));
  }

  private static String spell(DateRange days) {
    String last = spell(days.last(), "found.date");
    if (days.dayCount() == 1) {
      return last;
    }
    String pattern =
        days.first().getYear() != days.last().getYear()
            ? "found.date"
            : days.first().getMonth() == days.last().getMonth() ? "found.day" : "found.dayAndMonth";
    return TEXTS.get("found.days", spell(days.first(), pattern), last);
  }

  private static String spell(LocalDate day, String patternKey) {
    return day.format(DateTimeFormatter.ofPattern(TEXTS.get(patternKey), Language.locale()));
  }
}
