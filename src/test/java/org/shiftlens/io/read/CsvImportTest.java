package org.shiftlens.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.io.read.Reading.files;
import static org.shiftlens.io.read.Reading.lines;
import static org.shiftlens.io.read.Reading.problems;
import static org.shiftlens.io.read.Reading.text;
import static org.shiftlens.io.read.Reading.topics;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.read.csv.TextEncoding;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DateOrder;
import org.shiftlens.work.Progress;

class CsvImportTest {
  private static final String CLEAN =
      "Name,Date,From,To\nJörg Müller,2024-06-05,08:00,16:30\n007,2024-06-06,21:30,01:15\n";
  private static final List<String> LINES =
      List.of(
          "Name|Date|From|To",
          "Jörg Müller|2024-06-05|08:00:00|16:30:00",
          "007|2024-06-06|21:30:00|01:15:00");

  @TempDir Path folder;

  static Stream<String> sameTable() {
    return Stream.of(
        CLEAN,
        CLEAN.strip(),
        CLEAN.replace(',', ';'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(',', '|'),
        "sep=;\n" + CLEAN.replace(',', ';'),
        "\uFEFF" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replace(",", " , "),
        CLEAN.replaceAll("[^,\n]+", "\"$0\""),
        CLEAN.replaceAll("[^,\n]+", " \"$0\" "),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replaceAll("(?m)^", ","),
        CLEAN.replace("\n", "\n,,,\n"),
        CLEAN.replace("007", "=\"007\""),
        "Timesheet\n" + CLEAN,
        "Timesheet, June,,\nPeriod:,2024-06-01,2024-06-30,\n\n" + CLEAN,
        "Name:,Ada,Team:,Office\n" + CLEAN,
        "Acme,Plant,Hall,North\n\n" + CLEAN,
        CLEAN + "Total,,,12:15\n",
        CLEAN + ",,,12:15\n",
        CLEAN + "\nPrinted on 1 July\nSignature: ____\n",
        CLEAN.replace("\n007", "\nNAME,DATE,FROM,TO\n007"),
        "Timesheet\n" + CLEAN.replace("\n007", "\nSumme,,,8:30\nTimesheet\nName,Date,From,To\n007"),
        CLEAN.replace("Name,Date,From,To", "Name,Date,Time,\n,,From,To"));
  }

  @ParameterizedTest
  @MethodSource("sameTable")
  void readsLikeTheCleanFile(String text) throws IOException {
    Imported imported = files(Files.writeString(folder.resolve("a.xlsx"), text));
    assertThat(lines(imported)).isEqualTo(LINES);
    assertThat(imported.questions()).isEmpty();
    assertThat(imported.table().problems()).noneMatch(Problem::isBadRecord);
    assertThat(
            lines(
                new Importer(imported.used(), Progress.NONE)
                    .read(List.of(folder.resolve("a.xlsx")), null)))
        .isEqualTo(LINES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void findsTheEncoding(String encoding) throws IOException {
    assertThat(
            lines(
                files(
                    Files.write(
                        folder.resolve("a.csv"), CLEAN.getBytes(Charset.forName(encoding))))))
        .isEqualTo(LINES);
    String late = "Name,From\n" + "Ada,08:00\n".repeat(40_000) + "Zoë,09:00";
    assertThat(
            lines(
                files(
                    Files.write(
                        folder.resolve("b.csv"), late.getBytes(Charset.forName(encoding))))))
        .endsWith("Zoë|09:00:00");
  }

  @Test
  void listsSkippedRowsAndNumbersRowsAsExcelDoes() {
    Imported imported =
        text(
            "sep=,\nJune\n\nName,From,Note\nAda,08:00,\"two\r\nlines\"\n\nBen,09:00,CORP\\ben\nTotal,,17\n");
    assertThat(lines(imported))
        .containsExactly("Name|From|Note", "Ada|08:00:00|two\nlines", "Ben|09:00:00|CORP\\ben");
    assertThat(imported.table().origins().of(1).row()).isEqualTo(6);
    assertThat(problems(imported)).containsExactly("1 NOTICE", "7 NOTICE");
  }

  @Test
  void aMalformedRowCostsOnlyItself() {
    Imported imported =
        text(
            """
        Name,From,Note
        Ada,08:00,5" disk
        "Ben,08:00,
        Cy,08:00,"said ""hi"", left"
        Doe, Di,08:00,late
        "Big" Ed,08:00,
        Flo,08:00,"late
        Gil,08:00,early"
        Hal,08:00,"open
        """);
    assertThat(lines(imported))
        .containsExactly(
            "Name|From|Note",
            "Ada|08:00:00|5\" disk",
            "Cy|08:00:00|said \"hi\", left",
            "Gil|08:00:00|early\"");
    assertThat(problems(imported))
        .containsExactly(
            "3 BAD_RECORD", "5 BAD_RECORD", "6 BAD_RECORD", "7 BAD_RECORD", "9 BAD_RECORD");
  }

  @Test
  void cellsOfManyLinesSurviveTheCutsOfALargeFile() {
    int rows = 30_000;
    String text =
        IntStream.range(0, rows)
            .mapToObj(row -> row + ",2024-06-05 08:00,\"a\r\nb,c\r\nd\r\n" + row % 7 + "\"\r\n")
            .collect(Collectors.joining("", "Id,From,Note\r\n", ""));
    Table table = text(text).table();
    assertThat(Tables.lines(table))
        .isEqualTo(
            IntStream.range(0, rows)
                .mapToObj(row -> row + ",2024-06-05 08:00:00,a\nb,c\nd\n" + row % 7)
                .toList());
    assertThat(table.origins().of(rows - 1).row()).isEqualTo(rows + 1);
    assertThat(table.problems()).isEmpty();
    assertThat(table.column(1)).isInstanceOf(StampColumn.class);
  }

  @Test
  void readsBackAnyCellsHoweverTheyAreQuoted() {
    Random random = new Random(1);
    List<String> pieces = List.of("a", "ü", ",", "\"", "\"\"", "\n", "\\", "a b");
    for (int round = 0; round < 20; round++) {
      StringBuilder text = new StringBuilder("Id,One,Two\n");
      List<String> expected = new ArrayList<>(List.of("Id|One|Two"));
      for (int row = 0; row < 100; row++) {
        StringJoiner cells = new StringJoiner("|").add("r" + row);
        text.append("r").append(row);
        for (int column = 0; column < 2; column++) {
          String cell =
              random
                  .ints(random.nextInt(4), 0, pieces.size())
                  .mapToObj(pieces::get)
                  .collect(Collectors.joining());
          boolean quoted = !cell.matches("[^,\"\n]*") || random.nextBoolean();
          text.append(',').append(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
          cells.add(cell.strip());
        }
        text.append("\r\n");
        expected.add(cells.toString());
      }
      assertThat(lines(text(text.toString()))).isEqualTo(expected);
    }
  }

  @Test
  void readsAPunchLogWithoutHeader() {
    Imported imported =
        text(
            "        7\t2016-11-15 07:07:29\t1\t255\n       12\t2016-11-1? 0x:07\t1\t255\n        7\t2000-01-01 00:01:02\t1\t255\n");
    assertThat(lines(imported))
        .containsExactly(
            "Column 1|Column 2|Column 3|Column 4",
            "7|2016-11-15 07:07:29|1|255",
            "12|2016-11-1? 0x:07|1|255",
            "7|2000-01-01 00:01:02|1|255");
    assertThat(imported.used().headerRow()).isEqualTo(ImportChoices.NO_HEADER);
    assertThat(imported.questions()).isEmpty();
  }

  @Test
  void keepsRowsThatOnlyResembleSumsOrHeaders() {
    assertThat(lines(text("Plan,From,To,Break\nOffice,8,12,0:15\n,13,17,\n"))).endsWith("|13|17|");
    assertThat(
            text("Plan,From,To\nTotal,08:00,16:00\nAda,sick,sick\nBen,09:00,17:00\nCy,,\n")
                .table()
                .rowCount())
        .isEqualTo(4);
    assertThat(lines(text("Name,Team\nAda,Office\n"))).containsExactly("Name|Team", "Ada|Office");
    assertThat(lines(text("Name,From,To\n"))).containsExactly("Name|From|To");
    assertThat(lines(text("May 1, 2024\nMay 9, 2024\n")))
        .containsExactly("Column 1", "2024-05-01", "2024-05-09");
    assertThat(lines(text("Holidays\nDate\n2024-05-01\n"))).containsExactly("Date", "2024-05-01");
  }

  @Test
  void settlesTheDateOrderOverAllColumns() {
    assertThat(lines(text("From\n03/05/2024 9:00\n17/05/2024 9:00\n")))
        .endsWith("2024-05-03 09:00:00", "2024-05-17 09:00:00");
    Imported american = text("From,Paid\n08/09/2017 9:00 AM,08/14/2017\n");
    assertThat(lines(american)).endsWith("2017-08-09 09:00:00|2017-08-14");
    assertThat(american.used().dateOrder()).isEqualTo(DateOrder.MDY);
    assertThat(american.questions()).isEmpty();
    assertThat(lines(text("From\n" + "08/09/2017 9:00\n".repeat(50_000) + "08/14/2017 9:00\n")))
        .startsWith("From", "2017-08-09 09:00:00")
        .hasSize(50_002);
  }

  @Test
  void asksOnlyWhatTheFileLeavesOpen() {
    assertThat(topics(text("Date\n03/05/2024\n"))).containsExactly(Imported.Topic.DATE_ORDER);
    assertThat(topics(text("Date\n17/05/2024\n05/18/2024\n")))
        .containsExactly(Imported.Topic.DATE_ORDER);
    assertThat(topics(text("a,b;c\nd,e;f\n"))).containsExactly(Imported.Topic.SEPARATOR);
    assertThat(topics(text("Ada,08:00,16:00\nName,From,To\nBen,08:00,16:00\n")))
        .containsExactly(Imported.Topic.HEADER_ROW);
    Imported chosen =
        text(
            "Date\n03/05/2024\n17/05/2024\n", ImportChoices.AUTOMATIC.withDateOrder(DateOrder.MDY));
    assertThat(lines(chosen)).containsExactly("Date", "2024-03-05", "17/05/2024");
    assertThat(chosen.questions()).isEmpty();
  }

  @Test
  void cellsKeepTheirSpelling() {
    Table table =
        text("Id;Date;Hours;Pay;Odd;Note\n007;1.9.26;7,5;1.234,50;1.234;=1+1\n7;31.9.26;7,125;2.000;1.235;1E5\n")
            .table();
    assertThat(Tables.lines(table))
        .containsExactly("007,1.9.26,7,5,1.234,50,1.234,=1+1", "7,31.9.26,7,125,2.000,1.235,1E5");
    assertThat(List.of(table.cell(0, 0), table.cell(1, 1), table.cell(0, 4), table.cell(1, 5)))
        .allMatch(Cell.Text.class::isInstance);
    assertThat(List.of(table.cell(1, 2), table.cell(1, 3)))
        .containsExactly(new Cell.Numeric(7.125, "7,125"), new Cell.Numeric(2000, "2.000"));
  }

  @Test
  void aValueWithAnOffsetIsInAStampColumn() {
    assertThat(text("Id,Note\n1,a\n2,b\n3,2024-06-05T08:00Z\n").table().column(1))
        .isInstanceOf(StampColumn.class);
  }

  @Test
  void theUserCanSetEachType() {
    Map<ColumnRef, ColumnType> types =
        Map.of(
            new ColumnRef("a"),
            ColumnType.NUMBER,
            new ColumnRef("#2"),
            ColumnType.TEXT,
            new ColumnRef("C"),
            ColumnType.TIME,
            new ColumnRef("D"),
            ColumnType.DATE);
    Imported imported =
        text(
            "A,B,C,D\n007,5.6.2024 8:00,0730,45448\n",
            new ImportChoices(null, null, null, null, null, types));
    assertThat(lines(imported)).endsWith("7|5.6.2024 8:00|07:30:00|2024-06-05");
  }

  @Test
  void filesOfOneLayoutAreOneTable() throws IOException {
    Path may =
        Files.writeString(folder.resolve("may.csv"), "Name,Date\nAda,05/06/2024\n\nChecked\n");
    Path june = Files.writeString(folder.resolve("june.csv"), "June\ndate;NAME\n06/14/2024;Ben\n");
    Imported both = files(may, june);
    assertThat(lines(both)).containsExactly("Name|Date", "Ada|2024-05-06", "Ben|2024-06-14");
    assertThat(both.table().origins().of(1)).isEqualTo(new Place("june.csv", "", 3));
    Path other = Files.writeString(folder.resolve("other.csv"), "Name,Day\nCy,2024-07-01\n");
    assertThatThrownBy(() -> files(may, other))
        .hasMessageContaining("other.csv has a column “Day” that may.csv lacks");
  }

  @Test
  void aColumnMayHoldDateTimesInOnlySomeOfItsFiles() throws IOException {
    Path open = Files.writeString(folder.resolve("a.csv"), "Name,Left\nAda,open\nBen,\n");
    Path done = Files.writeString(folder.resolve("b.csv"), "Name,Left\nCy,2024-06-05 17:00\n");
    assertThat(lines(files(open, done)))
        .containsExactly("Name|Left", "Ada|open", "Ben|", "Cy|2024-06-05 17:00:00");
    assertThat(lines(files(done, open)))
        .containsExactly("Name|Left", "Cy|2024-06-05 17:00:00", "Ada|open", "Ben|");
  }

  static Stream<Arguments> unusable() {
    return Stream.of(
        Arguments.of(" \n,,\n", "is empty"),
        Arguments.of("\0\1\2\3".repeat(50), "not a workbook"),
        Arguments.of("PK\3\4 cut off", "damaged"),
        Arguments.of("<html><table></table></html>", "web page"),
        Arguments.of("Note\n" + "x".repeat(40_000), "row 2: A cell has more than 32,767"),
        Arguments.of("x".repeat(2_000_000), "has a line of more than"),
        Arguments.of("a,".repeat(3000), "more than 2,000 columns"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("unusable")
  void refusesByNameAndCause(String content, String cause) throws IOException {
    Path file = Files.write(folder.resolve("a.csv"), content.getBytes(UTF_8));
    assertThatThrownBy(() -> files(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("a.csv", cause);
  }

  @Test
  void refusesWhatIsNoFile() {
    assertThatThrownBy(() -> files(folder.resolve("gone.csv")))
        .hasMessageContaining("gone.csv does not exist");
    assertThatThrownBy(() -> files(folder)).hasMessageContaining("is a folder");
  }

  @Test
  void canBeCancelledHalfway() {
    Progress cancelling =
        share -> {
          if (share > 0.3) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(
            () ->
                new Importer(ImportChoices.AUTOMATIC, cancelling)
                    .readPasted("a", CLEAN.repeat(20_000)))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void oneFilesDecimalMarkIsNotAnothers() throws IOException {
    Path english = Files.writeString(folder.resolve("a.csv"), "Name,Hours\nAda,7.5\n");
    Path german = Files.writeString(folder.resolve("b.csv"), "Name;Hours\nBo;7,125\nCy;8,25\n");
    Path onlyOpen = Files.writeString(folder.resolve("c.csv"), "Name;Hours\nBo;7,125\n");
    assertThat(lines(files(english, german)))
        .containsExactly("Name|Hours", "Ada|7.5", "Bo|7,125", "Cy|8.25");
    assertThat(lines(files(english, onlyOpen)))
        .containsExactly("Name|Hours", "Ada|7.5", "Bo|7,125");
  }

  @Property(seed = "11", tries = 300)
  void aFewNamesWithAccentsAreReadAsTheyWereSaved(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> all = List.of("Müller", "Rößler", "Größl", "Süß", "O’Brien", "René", "Åsa", "Li");
    List<String> lines = new ArrayList<>(List.of("Name;From"));
    random
        .ints(1 + random.nextInt(8), 0, all.size())
        .forEach(name -> lines.add(all.get(name) + ";08:00"));
    Path file = Files.createTempFile("names", ".csv");
    try {
      for (String encoding : List.of("windows-1252", "UTF-8")) {
        Files.write(file, lines, Charset.forName(encoding));
        assertThat(lines(files(file)).stream().map(line -> line.split("\\|", -1)[0]))
            .containsExactlyElementsOf(lines.stream().map(line -> line.split(";", -1)[0]).toList());
      }
    } finally {
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void anAccentCountsWhereverItStands(String encoding) throws IOException {
    // Around the first megabyte, and as the very last character.
    for (int length = (1 << 20) - 3; length < (1 << 20) + 8; length++) {
      String rows = "Note,Name\n~{x,Ada\n" + ("n".repeat(995) + ",Ada\n").repeat(1048);
      String text = rows + "n".repeat(length - rows.length() - ",Zo".length()) + ",Zoë";
      Imported imported =
          files(Files.write(folder.resolve("a.csv"), text.getBytes(Charset.forName(encoding))));
      assertThat(imported.table().cell(1049, 1).text()).isEqualTo("Zoë");
      assertThat(imported.used().encoding()).isEqualTo(encoding);
    }
  }

  @Test
  void onlyWindowsHasACodePageOfItsOwn() {
    assertThat(
            Stream.of("Cp1250", "MS932", "Cp1252", "UTF-8", "ANSI_X3.4-1968", "ISO-8859-15", "")
                .map(name -> TextEncoding.codePage(name).name()))
        .containsExactly(
            "windows-1250",
            "windows-31j",
            "windows-1252",
            "windows-1252",
            "windows-1252",
            "windows-1252",
            "windows-1252");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12/31/1899 8:00 AM",
        "30/12/1899",
        "12/31/9999",
        "31-12-2099",
        "12/31/1969",
        "12/30/99"
      })
  void aPlaceholderSettlesNoDateOrder(String placeholder) {
    String rows = "Name,Date,Total\nAda,05/04/2026," + placeholder + "\n";
    assertThat(topics(text(rows))).containsExactly(Imported.Topic.DATE_ORDER);
    Imported dayFirst = text(rows + "Ada,13/04/2026,\n");
    Imported monthFirst = text(rows + "Ada,04/13/2026,\n");
    assertThat(dayFirst.questions()).isEmpty();
    assertThat(monthFirst.questions()).isEmpty();
    assertThat(lines(dayFirst).get(1)).matches("Ada\\|2026-04-05\\|\\d{4}-12-3.*");
    assertThat(lines(monthFirst).get(1)).matches("Ada\\|2026-05-04\\|\\d{4}-12-3.*");
  }

  @Test
  void aNumberMayHaveAnExponent() {
    Imported imported =
        text("Break;Hours;Code\n3.0E+01;7,5E+00;12E3\n4.5e1;8E+00;1E5\n1e-02;-2,5E-01;3E\n");
    assertThat(lines(imported))
        .containsExactly("Break|Hours|Code", "30|7.5|12E3", "45|8|1E5", "0.01|-0.25|3E");
    assertThat(TimeRole.DURATION.read(imported.table().column(1)).cell(0).text())
        .isEqualTo("07:30:00");
  }

  @Test
  void saysWhenThereIsOnlyAHeader() {
    assertThat(text("Name,Date,In,Out\n").table().problems())
        .singleElement()
        .matches(problem -> !problem.isBadRecord() && problem.reason().contains("only a header"));
  }

  @Test
  void aNameThatWrapsInItsCellIsTheSameName() {
    Table table = text("Name,In\nAda Lee,08:00\n\"Ada\nLee\",09:00\n\"Ada \nLee\",10:00\n").table();
    assertThat(Identifiers.of(table, List.of(new ColumnRef("Name"))).count()).isEqualTo(1);
  }
}
