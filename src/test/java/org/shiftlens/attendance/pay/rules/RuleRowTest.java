package org.shiftlens.attendance.pay.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.read.Importer;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.text.Language;
import org.shiftlens.work.Progress;

class RuleRowTest {
  @AfterEach
  void backToEnglish() {
    Language.use(Locale.UK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de"})
  void presetsComeBackFromTheTableThatAProjectHolds(String language) {
    for (Presets.Overtime overtime : Presets.Overtime.values()) {
      List<PayRule> rules = new ArrayList<>(Presets.rules(overtime, Presets.Premiums.GERMANY));
      rules.add(
          RuleRow.of(
                  "The \"long\" one",
                  "adds",
                  "Sat-Tue, 2026-05-04",
                  "22:00",
                  "6",
                  "",
                  "plan+1.5",
                  "week",
                  "2:30",
                  "",
                  "007; Yard")
              .read(rules));
      Language.use(Locale.forLanguageTag(language));
      String text =
          new Cells(
                  Stream.of(RuleColumn.values()).map(RuleColumn::label).toList(),
                  rules.stream().map(rule -> new SheetRow(RuleRow.of(rule).cells())).toList())
              .text();
      Language.use(Locale.UK);

      assertThat(
              RuleTable.read(
                  List.of(),
                  new Importer(Cells.choices(null, Map.of()), Progress.NONE)
                      .readPasted("", text)
                      .table()))
          .isEqualTo(rules);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1981-04-19",
        "2000-04-23",
        "2008-03-23",
        "2019-04-21",
        "2024-03-31",
        "2025-04-20",
        "2038-04-25",
        "2049-04-18"
      })
  void easterFallsOnItsSunday(LocalDate easter) {
    LocalDate newYear = easter.withDayOfYear(1);

    assertThat(
            newYear
                .datesUntil(newYear.plusYears(1))
                .filter(RuleDays.parse("Ostersonntag; whit sunday")::names))
        .containsExactly(easter, easter.plusWeeks(7));
  }
}
