package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.opencsv.CSVReader;
import com.opencsv.exceptions.CsvException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Sheets as people keep them give the right figures, however they are saved. */
class KeptSheetsTest {
  private static final Pattern WHO = Pattern.compile("(.+?)(?: (\\d\\d-)?(\\d\\d))?");

  @TempDir Path folder;

  static Stream<Arguments> examples() throws IOException {
    List<KeptSheet> all = new ArrayList<>();
    for (String resource : List.of("grids.txt", "rosters.txt", "lists.txt")) {
      all.addAll(KeptSheet.allIn(resource));
    }
    return all.stream()
        .flatMap(
            example ->
                Stream.of(SheetFile.values())
                    .filter(
                        kind ->
                            example.needsWorkbook()
                                ? kind.hasSheets()
                                : kind != SheetFile.TEXT_WORKBOOK)
                    .map(kind -> Arguments.of(example, kind)));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void givesItsFiguresOrSaysWhatIsInDoubt(KeptSheet example, SheetFile kind)
      throws IOException, CsvException {
    CliRun run = example.run(folder, kind);
    String context = example + ", " + kind + ": " + run.err();
    assertThat(run.status() == 2).as(context).isEqualTo(!example.marked('!').isEmpty());
    Stream.concat(example.marked('!').stream(), example.marked('?').stream())
        .forEach(said -> assertThat(run.err()).as(context).containsPattern("(?i)" + said));
    example
        .marked('~')
        .forEach(said -> assertThat(run.err()).as(context).doesNotContainPattern(said));
    try (CSVReader csv = new CSVReader(new StringReader(run.out()))) {
      List<List<String>> rows = csv.readAll().stream().map(List::of).toList();
      example.marked('=').forEach(expected -> check(expected, rows, context));
    }
  }

  private static void check(String expected, List<List<String>> rows, String context) {
    List<String> header = rows.get(0);
    int date = header.indexOf("Date");
    if (expected.endsWith(" people")) {
      assertThat(
              rows.stream().skip(1).map(row -> row.subList(0, date)).distinct().count() + " people")
          .as(context)
          .isEqualTo(expected);
      return;
    }
    List<String> parts = List.of(expected.split(", "));
    Matcher who = WHO.matcher(parts.get(0));
    assertThat(who.matches()).isTrue();
    String day =
        who.group(3) == null
            ? ""
            : "2026-" + Objects.requireNonNullElse(who.group(2), "05-") + who.group(3);
    List<List<String>> chosen =
        rows.stream()
            .skip(1)
            .filter(
                row ->
                    row.get(date).startsWith(day)
                        && (who.group(1).equals("*")
                            || row.stream().anyMatch(who.group(1)::equalsIgnoreCase)))
            .toList();
    assertThat(chosen).as("%s in %s", parts.get(0), context).isNotEmpty();
    for (String part : parts.subList(1, parts.size())) {
      int space = part.lastIndexOf(' ');
      if (space < 0) {
        assertThat(chosen.get(0).get(header.indexOf("Findings"))).as(context).contains(part);
      } else {
        double sum =
            chosen.stream()
                .map(row -> row.get(header.indexOf(part.substring(0, space))))
                .mapToDouble(text -> text.isEmpty() ? 0 : Double.parseDouble(text))
                .sum();
        assertThat(sum)
            .as("%s in %s", expected, context)
            .isCloseTo(Double.parseDouble(part.substring(space + 1)), within(0.001));
      }
    }
  }
}
