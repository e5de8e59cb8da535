package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.text.Language;

class LanguageOptionTest {
  @TempDir private Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(
        folder.resolve("r.csv"), "2024-03-04 07:00,2024-03-04 10:30\n2024-03-05 08:00,\n");
    Files.writeString(
        folder.resolve("s.csv"), "Von,Bis,Mo,Di,Mi,Do,Fr,Sa,So\n08:00,12:00,x,x,x,x,x,,\n");
  }

  @AfterEach
  void restoreLanguage() {
    Language.use(Locale.UK);
  }

  @Test
  void germanChangesHeadersAndMessagesButNoFigure() {
    CliRun run = classify("de", "#1", "#2");
    assertThat(run.status()).isEqualTo(Cli.BAD_RECORDS);
    assertThat(run.out().lines())
        .satisfiesExactly(
            header ->
                assertThat(header)
                    .startsWith("Spalte 1,Spalte 2,")
                    .endsWith(",Ergebnis von,Ergebnis bis,Klassifizierung,Stunden"),
            row -> assertThat(row).endsWith(":00,Zeiten kommen in Intervallen nicht vor,1.0000"),
            row -> assertThat(row).endsWith(",2024-03-04 10:30:00,Überlappende Intervalle,2.5000"),
            row -> assertThat(row).endsWith(",2024-03-04 12:00:00,Fehlende Intervalle,1.5000"));
    assertThat(run.err())
        .contains("Fehlerhafte Zeile: r.csv, Zeile 2, Spalte „Spalte 2“")
        .contains("1 fehlerhafte Zeile wurde ausgelassen.");
  }

  @Test
  void aRefusalIsGerman() {
    CliRun run = classify("de", "#1", "Spalte 3");
    assertThat(run.status()).isEqualTo(Cli.REFUSED);
    assertThat(run.err()).contains("--to: r.csv hat keine Spalte „Spalte 3“.");
  }

  @Test
  void helpIsGerman() {
    assertThat(CliRun.of("join", "--help", "--language", "de").out())
        .startsWith("Aufruf: shiftlens join")
        .contains("Verknüpft die Zeilen", "Diese Hilfe zeigen.");
  }

  @Test
  void theOverviewIsGerman() {
    assertThat(CliRun.of("--help", "--language=de").out()).contains("das Fenster öffnen");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run a.shiftlens --farbe | Dieser Befehl hat keine Option --farbe.",
        "run a.shiftlens März | „März“ gehört zu keiner Option.",
        "run | PROJECT fehlt.",
        "join --target a.csv --join b.csv | --relation fehlt.",
        "run a.shiftlens --zone | --zone braucht einen Wert: --zone ZONE",
        "run a.shiftlens --zone UTC --zone UTC | --zone darf nur einmal vorkommen.",
        "run a.shiftlens --zone Wien | --zone: „Wien“ ist keine Zeitzone",
        "run a.shiftlens --guess=ja | --guess kann den Wert „ja“ nicht annehmen.",
        "attendance --grace 1,5 | --grace: „1,5“ ist keine ganze Zahl.",
        "attendance --longest-shift lang | --longest-shift: „lang“ ist keine Stundenzahl",
        "attendance --rotation-start 1.1.24 | --rotation-start: „1.1.24“ ist kein Datum"
      })
  void aFaultInTheArgumentsIsGerman(String arguments, String message) {
    CliRun run = CliRun.of((arguments + " --language de").split(" "));
    assertThat(run.status()).isEqualTo(Cli.REFUSED);
    assertThat(run.err()).startsWith(message).contains("Siehe: shiftlens ");
  }

  @ParameterizedTest
  @CsvSource({"de, Column 1, Column 2, Date", "en, Spalte 1, Spalte 2, Datum"})
  void aSuppliedHeaderIsFoundByItsNameInTheOtherLanguage(
      String language, String from, String to, String date) throws IOException {
    Path calendar =
        Files.writeString(
            folder.resolve("h.ics"),
            """
            BEGIN:VCALENDAR
            BEGIN:VEVENT
            DTSTART;VALUE=DATE:20240304
            SUMMARY:Ausflug
            END:VEVENT
            END:VCALENDAR
            """);
    CliRun run =
        classify(language, from, to, "--holidays", calendar.toString(), "--holiday-column", date);
    assertThat(run.out().lines().skip(1)).singleElement().asString().endsWith(",3.5000");
  }

  private CliRun classify(String language, String from, String to, String... more) {
    String fixed =
        "compare --result classification --zone Europe/Berlin --header-row input=0"
            + " --interval-from Von --interval-to Bis --weekdays Mo,Di,Mi,Do,Fr,Sa,So";
    List<String> arguments = new ArrayList<>(List.of(fixed.split(" ")));
    arguments.addAll(List.of("--input", folder.resolve("r.csv").toString()));
    arguments.addAll(List.of("--intervals", folder.resolve("s.csv").toString()));
    arguments.addAll(List.of("--language", language, "--from", from, "--to", to));
    arguments.addAll(List.of(more));
    return CliRun.of(arguments.toArray(String[]::new));
  }
}
