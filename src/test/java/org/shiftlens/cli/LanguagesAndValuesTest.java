package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.scheduleedit.HolidaySheet;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Tables;

/** Small months through the command line. 4 May 2026 is a Monday. */
class LanguagesAndValuesTest {
  private static final String PLAN =
      "From;To;Mon;Tue;Wed;Thu;Fri;Sat;Sun\n08:00;16:00;1;1;1;1;1;0;0";
  private static final String RECORDS =
      "Name;Date;In;Out\nAda;2026-05-04;08:00;16:00\nAda;2026-05-08;08:00;16:00";

  @TempDir Path folder;

  /**
   * Ends stand before starts and Sunday first, so that only the words can give the right figures.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Salarié;Date;Fin;Début;Pause (min) | lun. 4 mai 2026 | Fin;Début;di;lu;ma;me;je;ve;sa | oui;non | Salarié;Au;Du;Motif;Statut | Congés payés;Maladie;Validé;Refusé | Fête;Date | 7 mai | Total général
      Empleado;Fecha;Salida;Entrada;Descanso (minutos) | lunes, 4 de mayo de 2026 | Hasta;Desde;Do;Lu;Ma;Mi;Ju;Vi;Sa | sí;no | Empleado;Fecha fin;Fecha inicio;Tipo;Estado | Vacaciones;Baja médica;Aprobada;Rechazada | Festivo;Fecha | 7 de mayo | Totales
      Funcionário;Data;Saída;Entrada;Intervalo (min) | Seg, 4 mai 2026 | Fim;Início;Dom;Seg;Ter;Qua;Qui;Sex;Sáb | sim;não | Funcionário;Até;De;Tipo;Situação | Férias;Atestado médico;Aprovado;Recusado | Feriado;Data | 7 de maio | Total geral
      Dipendente;Data;Uscita;Entrata;Pausa (minuti) | lun 4 mag 2026 | Alle;Dalle;dom;lun;mar;mer;gio;ven;sab | sì;no | Dipendente;Al;Dal;Causale;Stato | Ferie;Malattia;Approvata;Respinta | Festività;Data | 7 maggio | Totale
      Medewerker;Datum;Tot;Van;Pauze (min) | ma 4 mei 2026 | Eindtijd;Begintijd;zo;ma;di;wo;do;vr;za | ja;nee | Medewerker;Tot;Van;Soort;Status | Vakantie;Ziek;Goedgekeurd;Afgewezen | Feestdag;Datum | 7 mei | Totaal
      """)
  void aMonthInEachLanguage(
      String records,
      String monday,
      String plan,
      String flags,
      String leave,
      String types,
      String holidays,
      String holiday,
      String sum)
      throws IOException {
    String[] flag = flags.split(";", -1);
    String[] type = types.split(";", -1);
    String week =
        String.join(";", flag[1], String.join(";", Collections.nCopies(5, flag[0])), flag[1]);
    CliRun run =
        attendance(
            records
                + "\nAda;"
                + monday
                + ";16:30;08:00;30\nAda;08.05.2026;15:00;08:00;0\n"
                + sum
                + ";;;;30",
            plan + "\n16:00;08:00;" + week,
            "--leave",
            file(
                "l",
                leave
                    + "\nAda;05.05.2026;05.05.2026;"
                    + type[0]
                    + ";"
                    + type[2]
                    + "\nAda;06.05.2026;06.05.2026;"
                    + type[1]
                    + ";"
                    + type[3]),
            "--holidays",
            file("h", holidays + "\nX;" + holiday));
    assertThat(column(run, "Planned")).containsExactly(8.0, 8.0, 8.0, 8.0);
    assertThat(column(run, "Worked")).containsExactly(8.0, 0.0, 0.0, 7.0);
    assertThat(column(run, "Leave")).containsExactly(0.0, 8.0, 0.0, 0.0);
    assertThat(run.out()).doesNotContain("2026-05-07");
  }

  @ParameterizedTest
  @CsvSource({"start;end,'',''", "start;end,000,''", "a;b,'',--from a --to b"})
  void unixTimesAreInstants(String headers, String millis, String options) throws IOException {
    CliRun run =
        attendance(
            "user;" + headers + "\nAda;1777874400" + millis + ";1777903200" + millis,
            PLAN,
            options.isEmpty() ? new String[0] : options.split(" ", -1));
    assertThat(column(run, "Within")).containsExactly(8.0);
  }

  @Test
  void aLongNumberIsNoTimeUnderAnotherHeader() throws IOException {
    CliRun run = attendance("Badge;Date;In;Out\n1777874400;2026-05-04;08:00;16:00", PLAN);
    assertThat(run.out()).contains("1777874400,2026-05-04");
  }

  @Test
  void anApostropheKeepsZerosAndIsNoPartOfTheNumber() throws IOException {
    CliRun run =
        attendance(
            RECORDS.replace("Name", "Personnel no").replace("Ada", "'00041"),
            PLAN,
            "--leave",
            file("l", "Personnel no;From;To\n00041;2026-05-05;2026-05-05"));
    assertThat(column(run, "Leave")).containsExactly(0.0, 8.0, 0.0, 0.0, 0.0);
    assertThat(run.out()).contains("00041").doesNotContain("'");
  }

  @Test
  void holidaysWithoutAYearHoldInEveryYear() throws IOException {
    String holidays = file("h", "Holiday;From;To\nWinter;31.12.;01.01.\nOnce;29.12.2026;");
    CliRun run =
        attendance(
            RECORDS.replace("2026-05-04", "2026-12-28").replace("2026-05-08", "2027-01-01"),
            PLAN,
            "--holidays",
            holidays);
    assertThat(column(run, "Planned")).containsExactly(8.0, 8.0, 0.0);
    assertThat(run.out()).contains("2026-12-28", "2026-12-30", "2027-01-01");
  }

  @ParameterizedTest
  @CsvSource({"06/05;,day or the month", "06.05.;07.05.2026,year for both", "07.05.;06.05.,before"})
  void aDoubtfulHolidayIsRefused(String days, String cause) throws IOException {
    CliRun run = attendance(RECORDS, PLAN, "--holidays", file("h", "Holiday;From;To\nX;" + days));
    assertThat(run.status()).isEqualTo(Cli.REFUSED);
    assertThat(run.err()).contains(cause);
  }

  @Test
  void theEditorKeepsAndTakesHolidaysWithoutAYear() {
    HolidaySheet sheet =
        HolidaySheet.of(
            Tables.of("", "Date,Name\n06/05,A\n25/12,B"), HolidayColumns.of(new ColumnRef("Date")));
    assertThat(sheet.withAdded("1 May", "", "C").rows())
        .extracting(row -> row.get(0))
        .containsExactly("06.05.", "25.12.", "01.05.");
  }

  private CliRun attendance(String records, String plan, String... more) throws IOException {
    return CliRun.of(
        Stream.concat(
                Stream.of(
                    "attendance",
                    "--guess",
                    "--zone",
                    "Europe/Berlin",
                    "--input",
                    file("r", records),
                    "--intervals",
                    file("p", plan)),
                Stream.of(more))
            .toArray(String[]::new));
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name + ".csv"), text + "\n").toString();
  }

  private static List<Double> column(CliRun run, String header) {
    assertThat(run.status()).as(run.err()).isEqualTo(Cli.DONE);
    List<List<String>> rows = run.out().lines().map(line -> List.of(line.split(",", -1))).toList();
    int index = rows.get(0).indexOf(header);
    return rows.stream().skip(1).map(row -> Double.valueOf(row.get(index))).toList();
  }
}
