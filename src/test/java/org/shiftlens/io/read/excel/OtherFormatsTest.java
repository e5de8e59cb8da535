package org.shiftlens.io.read.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Progress;

class OtherFormatsTest {
  private static final String STYLES =
      """
      <n:time-style s:name="clock"><n:hours/><n:text>:</n:text><n:minutes/></n:time-style>
      <n:time-style s:name="long" n:truncate-on-overflow="false"><n:hours/></n:time-style>
      <n:number-style s:name="zeros"><n:number n:min-integer-digits="5"/></n:number-style>
      <s:style s:name="clock" s:family="table-cell" s:data-style-name="clock"/>
      <s:style s:name="long" s:family="table-cell" s:data-style-name="long"/>
      <s:style s:name="zeros" s:family="table-cell" s:data-style-name="zeros"/>
      <s:style s:name="heir" s:family="table-cell" s:parent-style-name="zeros"/>
      <s:style s:name="hidden" s:family="table"><s:table-properties t:display="false"/></s:style>
      """;
  private static final String HEAD = "<tr><th>Name<th>Date<th>In</tr>";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      float | value | 7.50 | none | 7.5
      float | value | 41 | heir | 00041
      percentage | value | 0.5 | none | 0.5
      float | value | 0.3125 | clock | 07:30:00
      date | date-value | 2026-05-04 | none | 2026-05-04
      date | date-value | 2026-05-04T07:59:59.9997 | none | 2026-05-04 08:00:00
      date | date-value | 1899-12-30T08:15:00 | none | 08:15:00
      time | time-value | PT08H30M00S | clock | 08:30:00
      time | time-value | PT30H00M00S | clock | 06:00:00
      time | time-value | PT30H00M00S | long | 30:00:00
      time | time-value | PT1107512H00M00S | clock | 2026-05-04 08:00:00
      boolean | boolean-value | true | none | true
      """)
  void aTypedCellIsItsValueAndNotWhatIsShown(
      String type, String key, String value, String style, String text) throws IOException {
    String cell =
        "<t:table-cell t:style-name='%s' o:value-type='%s' o:%s='%s'><x:p>###</x:p></t:table-cell>"
            .formatted(style, type, key, value);
    assertThat(rowsOf(open(ods(sheet(row(1, cell)))))).containsExactly("1 " + text);
  }

  @Test
  void repeatsAreUnfoldedOnlyWhereTheyHoldSomething() throws IOException {
    String empty = "<t:table-cell t:number-columns-repeated='16000'/>";
    String twice =
        "<t:table-cell/><t:table-cell t:number-columns-repeated='2'><x:p>F</x:p></t:table-cell>";
    Path file = ods(sheet(row(3, empty) + row(2, twice + empty) + row(1_048_000, empty)));
    assertThat(rowsOf(open(file))).containsExactly("4 |F|F", "5 |F|F");
  }

  @Test
  void aTextHasItsLinesAndSpacesAndNoComment() throws IOException {
    String cell =
        "<t:table-cell><o:annotation><x:p>Ask</x:p></o:annotation><x:p>a<x:s x:c='2'/><x:span>b</x:span></x:p><x:p>c</x:p></t:table-cell>";
    assertThat(rowsOf(open(ods(sheet(row(1, cell)))))).containsExactly("1 a  b\nc");
  }

  @Test
  void hiddenSheetsAreNotOfferedAndMergedCellsFillDown() throws IOException {
    String rows =
        row(1, text("Name") + text("In"))
            + row(1, text("Ada").replaceFirst(">", " t:number-rows-spanned='2'>") + text("08:00"))
            + row(1, "<t:covered-table-cell/>" + text("13:00"));
    Imported read =
        read(
            ods(
                "<t:table t:name='Old' t:style-name='hidden'>"
                    + rows
                    + "</t:table>"
                    + sheet(rows)));
    assertThat(read.sheets()).containsExactly("Times");
    assertThat(read.table().cell(1, 0).text()).isEqualTo("Ada");
  }

  @Test
  void aSmallFileCannotUnfoldWithoutEnd() throws IOException {
    Path repeats =
        ods(
            sheet(
                row(1_000_000, text("x").replaceFirst(">", " t:number-columns-repeated='1000'>"))));
    assertThatThrownBy(() -> read(repeats))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("500 times");
    Path packed = ods(sheet(" ".repeat(20_000_000)));
    assertThatThrownBy(() -> read(packed))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("500 times");
    Path spans =
        page("<table>" + "<tr><td colspan=1000 rowspan=0>x".repeat(500), StandardCharsets.UTF_8);
    assertThatThrownBy(() -> read(spans))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("500 times");
  }

  @Test
  void damageIsRefused() throws IOException {
    Path file = ods(sheet(row(1, "<t:table-cell o:value-type='time' o:time-value='soon'/>")));
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void spansKeepTheColumnsOfAPageInPlace() throws IOException {
    Path file =
        page(
            """
        <h1>May 2026</h1><script>let a = "<table>";</script>
        <table><tfoot><tr><td colspan=2>Total<td>8</tfoot>
        <tr><td rowspan=2>Ada&nbsp;<td>4<td>08:00<br>
          12:00<tr><td>5<td><b>R</b> &amp;
          D</table>""",
            StandardCharsets.UTF_8);
    assertThat(rowsOf(HtmlReader.read(file, StandardCharsets.UTF_8)))
        .containsExactly("1 May 2026", "2 Ada|4|08:00\n12:00", "3 |5|R & D", "4 Total||8");
  }

  @Test
  void eachTableIsASheetEvenInsideOneThatArrangesThePage() throws IOException {
    String table = "<table>" + HEAD + "<tr><td>Ada<td>2026-05-04<td>08:00</table>";
    Path file =
        page(
            "<table><tr><td><h2>North</h2>" + table + "<tr><td>" + table + "</table>",
            StandardCharsets.UTF_8);
    assertThat(read(file).sheets()).containsExactly("North", "#2");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,,Zoë",
    "UTF-8,iso-8859-1,Zoë",
    "windows-1252,,Zoë",
    "windows-1252,utf-8,Zoë",
    "UTF-16,,Zoë",
    "windows-1250,windows-1250,Łucja"
  })
  void aPageIsReadInTheEncodingThatItHas(String actual, @Nullable String declared, String name)
      throws IOException {
    String meta = declared == null ? "" : "<meta charset=" + declared + ">";
    Path file =
        page(
            meta + "<table>" + HEAD + "<tr><td>" + name + "<td>2026-05-04<td>08:00</table>",
            Charset.forName(actual));
    assertThat(read(file).table().cell(0, 0).text()).isEqualTo(name);
  }

  @Test
  void separatedTextWithTagsIsNoPage() throws IOException {
    assertThat(
            read(page("<Name>,<b>Note</b>\nAda,<table>\n", StandardCharsets.UTF_8))
                .table()
                .cell(0, 1)
                .text())
        .isEqualTo("<table>");
  }

  @Test
  void aPageWithoutATableIsRefused() throws IOException {
    Path file =
        page(
            "<html><frameset><frame src='sheet001.htm'></frameset></html>", StandardCharsets.UTF_8);
    assertThatThrownBy(() -> read(file)).hasMessageContaining("without a table");
  }

  private static Imported read(Path file) {
    return new Importer(ImportChoices.AUTOMATIC, Progress.NONE).read(List.of(file), null);
  }

  private static List<String> rowsOf(Book book) throws IOException {
    List<String> rows = new ArrayList<>();
    Book.Cursor cursor = book.open(book.tabs().get(0));
    for (String[] cells = cursor.next(); cells != null; cells = cursor.next()) {
      rows.add(cursor.number() + " " + String.join("|", cells));
    }
    return rows;
  }

  private static String text(String text) {
    return "<t:table-cell><x:p>" + text + "</x:p></t:table-cell>";
  }

  private static String row(int times, String cells) {
    return "<t:table-row t:number-rows-repeated='" + times + "'>" + cells + "</t:table-row>";
  }

  private static String sheet(String rows) {
    return "<t:table t:name='Times'>" + rows + "</t:table>";
  }

  private Path page(String html, Charset charset) throws IOException {
    return Files.writeString(folder.resolve("page.xls"), html, charset);
  }

  private Path ods(String sheets) throws IOException {
    Path file = folder.resolve("book.ods");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("META-INF/manifest.xml"));
      zip.write("<manifest/>".getBytes(StandardCharsets.UTF_8));
      zip.putNextEntry(new ZipEntry("content.xml"));
      zip.write(
          ("<o:document-content xmlns:o='o' xmlns:t='t' xmlns:x='x' xmlns:s='s' xmlns:n='n'>"
                  + STYLES
                  + "<o:spreadsheet>"
                  + sheets
                  + "</o:spreadsheet></o:document-content>")
              .getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }

  private static Book open(Path file) throws IOException {
    return Books.open(file, true, null);
  }
}
