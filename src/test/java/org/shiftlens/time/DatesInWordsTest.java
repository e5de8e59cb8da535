package org.shiftlens.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.schedule.DayNames;

class DatesInWordsTest {
  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr", "es", "pt", "it", "nl"})
  void everyDayOfAYearIsReadAsItsLanguageWritesIt(String language) {
    TimeText parser = new TimeText(DateOrder.DMY);
    for (String pattern :
        List.of("EEEE d MMMM yyyy", "EEE, d MMM yyyy", "EEE dd/MM/yyyy", "dd.MM.yyyy EEEE")) {
      DateTimeFormatter format =
          DateTimeFormatter.ofPattern(pattern, Locale.forLanguageTag(language));
      LocalDate.of(2026, 1, 1)
          .datesUntil(LocalDate.of(2027, 1, 1))
          .forEach(
              day ->
                  assertThat(parser.parse(format.format(day)))
                      .as(format.format(day))
                      .isEqualTo(Stamps.date((int) day.toEpochDay())));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mar. 5 mai 2026 06:00 | 2026-05-05 06:00:00
      mar 05/05/26 | 2026-05-05
      Mar 5 2026 | 2026-03-05
      Mar-05-26 08:00 | 2026-03-05 08:00:00
      Thu Mar 5, 2026 | 2026-03-05
      vendredi 1er mai 2026 à 8h30 | 2026-05-01 08:30:00
      lunes, 4 de mayo de 2026 a las 8:00 | 2026-05-04 08:00:00
      segunda-feira, 4 de maio de 2026 às 08:00 | 2026-05-04 08:00:00
      04-out-26 | 2026-10-04
      1º maggio 2026 alle ore 08:00 | 2026-05-01 08:00:00
      ma 4 mei 2026 om 8.30 uur | 2026-05-04 08:30:00
      """)
  void linkingWordsAndTimesAreRead(String text, String iso) {
    assertThat(IsoText.of(new TimeText(DateOrder.DMY).parse(text))).isEqualTo(iso);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Out 08.30", "8 out 16", "Set 1 2026", "31 avril 2026"})
  void englishWordsMakeNoDates(String text) {
    assertThat(new TimeText(DateOrder.DMY).parse(text)).isEqualTo(TimeText.UNREADABLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Mo Di Mi Do Fr Sa So | 0 1 2 3 4 5 6
      Di Mi Do Sa | 1 2 3 5
      lu ma me je ve sa di | 0 1 2 3 4 5 6
      Lu Ma Mi Ju Vi Sa Do | 0 1 2 3 4 5 6
      ma di wo do vr za zo | 0 1 2 3 4 5 6
      ma di do | 0 1 3
      Seg Ter Qua Qui Sex Sáb Dom Feriado | 0 1 2 3 4 5 6 7
      lun mar mer gio ven | 0 1 2 3 4
      Jan Feb Mar | -1 -1 -1
      MA Sex Mo Di Do | -1 -1 0 1 3
      ma di | -1 1
      """)
  void weekdaysAreReadAsASet(String names, String kinds) {
    List<String> headers = List.of(names.split(" ", -1));
    DayNames days = DayNames.among(headers);
    assertThat(headers.stream().map(name -> Integer.toString(days.kind(name))))
        .containsExactly(kinds.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lun-ven",
        "lundi au vendredi",
        "Lunes a Viernes",
        "segunda-feira a sexta-feira",
        "ma t/m vr",
        "lun, mar, mer, gio e ven"
      })
  void theWorkingWeekIsKnownInEachLanguage(String text) {
    assertThat(DayNames.flagsOf(text)).isEqualTo(0b11111);
  }

  @ParameterizedTest
  @CsvSource({
    "06.05.,,--05-06",
    "25.12,,--12-25",
    "29 Feb,,--02-29",
    "May 6,,--05-06",
    "1er mai,,--05-01",
    "--05-06,,--05-06",
    "06/05,25/12,--05-06",
    "06/05,12/25,--06-05",
    "06/05,,",
    "1.1,,",
    "31.04.,,",
    "May,,",
    "4 May 2026,,"
  })
  void aDayWithoutAYearIsReadUnlessItsOrderIsOpen(
      String text, @Nullable String beside, @Nullable MonthDay day) {
    assertThat(YearlyDays.among(List.of(text, beside == null ? "" : beside)).read(text))
        .isEqualTo(Optional.ofNullable(day));
  }

  @ParameterizedTest
  @CsvSource({
    "Seg 04/05/2026,DAY_FIRST",
    "Mon 05/04/2026,MONTH_FIRST",
    "Wed 04/05/2026,EITHER",
    "04/05/2026,EITHER"
  })
  void aWeekdaySettlesTheOrderWhereOnlyOneFits(String text, TimeText.OrderHint hint) {
    TimeText parser = new TimeText(DateOrder.DMY);
    parser.parse(text);
    assertThat(parser.hint()).isEqualTo(hint);
  }
}
