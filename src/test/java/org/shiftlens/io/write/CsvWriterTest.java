package org.shiftlens.io.write;

import static org.assertj.core.api.Assertions.assertThat;

import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.io.write.csv.CsvWriter;
import org.shiftlens.io.write.print.Bytes;
import org.shiftlens.io.write.print.Syntax;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

class CsvWriterTest {
  private static final Zone BERLIN = Zone.of(ZoneId.of("Europe/Berlin"));

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+49 170", "-A1", "@SUM(A1)", " =1", "-1+1", "--", "＝1"})
  void formulasStayTextInCellsAndHeaders(String text) throws IOException {
    assertThat(write(CsvWriter.plain(), Workbooks.column(text, Cell.ofText(text))))
        .isEqualTo(("'" + text + "\n").repeat(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "-5", "-0.25", "007", "CORP\\anna", "a=b", " Zoë 😀 "})
  void otherTextIsUnchanged(String text) throws IOException {
    assertThat(write(CsvWriter.plain(), Workbooks.column("A", Cell.ofText(text))))
        .isEqualTo("A\n" + text + "\n");
  }

  @Test
  void quotesWhatAReaderWouldSplitOrSkip() throws IOException {
    Cell[] cells =
        Stream.of("a,b", "a\"b", "a\nb", "a\rb", "a;b", "\t=1", "")
            .map(Cell::ofText)
            .toArray(Cell[]::new);
    assertThat(write(CsvWriter.plain(), Workbooks.column("A", cells)))
        .isEqualTo("A\n\"a,b\"\n\"a\"\"b\"\n\"a\nb\"\n\"a\rb\"\n\"a;b\"\n\"'\t=1\"\n\"\"\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en-GB | 05/03/2024 08:00:00.250,-1.5000,1234.5,TRUE,"=""-01:00:00""\"
          de-DE | 05.03.2024 08:00:00,250;-1,5000;1234,5;WAHR;"=""-01:00:00""\"
          de-CH | 05.03.2024 08:00:00.250;-1.5000;1234.5;WAHR;"=""-01:00:00""\"
          """)
  void spellsValuesForALocale(String locale, String line) throws IOException {
    Table table =
        new Table.Builder("test")
            .addAll(Tables.of("test", "A\n2024-03-05 08:00:00.250"))
            .add("B", new DurationColumn(1, row -> -90 * Millis.MINUTE))
            .add("C", CodedColumn.of(List.of(new Cell.Numeric(1234.5, "1.234,50"))))
            .add("D", CodedColumn.of(List.of(new Cell.Flag(true))))
            .add("E", new StampColumn(new long[] {Stamps.time(-Millis.HOUR)}, List.of()))
            .build();
    assertThat(write(CsvWriter.forExcel(Locale.forLanguageTag(locale)), table))
        .endsWith("\n" + line + "\n");
  }

  @Test
  void writesMoreDistinctValuesThanItKeeps() throws IOException {
    List<Cell> values = IntStream.range(0, 270_000).mapToObj(i -> Cell.ofText("n" + i)).toList();
    Table table =
        new Table.Builder("test")
            .add("A", new CodedColumn(IntStream.range(0, values.size()).toArray(), values))
            .build();
    assertThat(write(CsvWriter.plain(), table).lines().skip(1).toList())
        .isEqualTo(Tables.lines(table));
  }

  @Property(seed = "11", tries = 12)
  void nestedViewsGiveTheTextOfEachCellInOrder(@ForAll long seed) throws IOException, CsvException {
    Random random = new Random(seed);
    Table small = randomTable(random, 1 + random.nextInt(300));
    int rows = random.nextInt(8000);
    Table joined =
        new Table.Builder("test")
            .addRowsOf(small, random.ints(rows, -1, small.rowCount()).toArray(), Cell.ofText("-"))
            .addRowsOf(small, random.ints(rows, -1, small.rowCount()).toArray(), Cell.empty())
            .addAll(randomTable(random, rows))
            .build();
    Table table =
        rows == 0 ? joined : joined.select(random.ints(random.nextInt(9000), -1, rows).toArray());
    try (CSVReader reader =
        new CSVReaderBuilder(new StringReader(write(CsvWriter.plain(), table)))
            .withCSVParser(new RFC4180ParserBuilder().build())
            .build()) {
      assertThat(reader.readNext()).containsExactlyElementsOf(table.names());
      assertThat(reader.readAll().stream().map(cells -> String.join(",", cells)).toList())
          .isEqualTo(Tables.lines(table));
    }
  }

  @Property(seed = "12")
  void stampsForASpreadsheetHaveTheLocalDate(
      @ForAll @LongRange(min = -62_000_000_000L, max = 253_000_000_000L) long seconds) {
    Syntax syntax = CsvWriter.forExcel(Locale.GERMANY).syntax();
    long wall = seconds * Millis.SECOND;
    Bytes out = new Bytes();
    syntax.stamp(Stamps.date(Millis.dayOf(wall)), out);
    syntax.stamp(Stamps.dateTime(wall), out);
    syntax.stamp(Stamps.dateTime(wall + 7), out);
    String pattern = "dd.MM.yyyy;dd.MM.yyyy HH:mm:ss;dd.MM.yyyy HH:mm:ss,007;";
    assertThat(new String(out.copy(), StandardCharsets.UTF_8))
        .isEqualTo(
            DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(Millis.dateTimeOf(wall)));
  }

  private static Table randomTable(Random random, int rows) {
    List<Cell> values =
        List.of(
            Cell.empty(),
            Cell.ofText("Roussin, \"A\"\nOffice"),
            Cell.ofText("Zoë"),
            new Cell.Flag(false),
            new Cell.Numeric(-7.5, "-7,5"));
    long[] times = random.longs(rows, 1_700_000_000, 1_730_000_000).map(s -> s * 1000).toArray();
    long[] instants = LongStream.of(times).map(t -> t % 7 == 0 ? Millis.NONE : t).toArray();
    long[] stamps =
        LongStream.of(times)
            .map(t -> t % 3 == 0 ? Stamps.code(random.nextInt(5)) : Stamps.dateTime(t))
            .toArray();
    return new Table.Builder("test")
        .add("Coded", new CodedColumn(random.ints(rows, 0, values.size()).toArray(), values))
        .add("Stamp", new StampColumn(stamps, values))
        .add("Instant", new InstantColumn(instants, BERLIN))
        .add(
            "Hours",
            new DurationColumn(rows, row -> row % 5 == 0 ? Millis.NONE : times[row] - times[0]))
        .add(
            "Number",
            new NumberColumn(
                random.ints(rows, 0, 9000).mapToDouble(n -> Math.log(n - 9)).toArray()))
        .build();
  }

  private static String write(CsvWriter writer, Table table) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writer.write(table, true, out, Progress.NONE);
    return out.toString(StandardCharsets.UTF_8);
  }
}
