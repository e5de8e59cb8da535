package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.export.Printed;
import org.shiftlens.export.Written;

class TimesheetsTest {
  private static final String RECORDS =
      "Employee,From,To,Break / Ελένη,2026-05-04 08:00,2026-05-04 12:00, / Ελένη,2026-05-04 12:30,2026-05-04 17:20,10 / Ольга,2026-05-04 22:00,2026-05-05 06:00, / Łucja,2026-05-04 08:00,2026-05-04 16:00, ";

  @TempDir Path folder;

  private Desk desk(String records) {
    return new Desk(folder).with("input", records).with("intervals", Desk.DAYS);
  }

  private Desk company() {
    return desk(RECORDS)
        .with(
            "staff",
            "Employee,Department,Opening balance,Vacation days / Ελένη,Office,10:00,30 / Łucja,Office,, / Ольга,Yard,,")
        .with("leave", "Employee,From,To,Type / Ελένη,2026-05-05,2026-05-05,Vacation")
        .with("bookings", "Employee,Date,Hours,Note / Ελένη,2026-05-05,-2:00,Paid out");
  }

  private String out(String name) {
    return folder.resolve(name).toString();
  }

  private Printed print(Desk desk, String... options) throws IOException {
    CliRun run =
        desk.attendance(
            Stream.concat(Stream.of(options), Stream.of("--out", out("sheets.pdf")))
                .toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isLessThan(Cli.REFUSED);
    return Printed.read(folder.resolve("sheets.pdf"));
  }

  @Test
  void aPageHasTheDaysTheAccountAndTheVacation() throws IOException {
    Printed printed = print(company(), "--period", "2026-05-04..2026-05-05");
    assertThat(printed.pages()).map(page -> page.get(1)).containsExactly("Łucja", "Ελένη", "Ольга");
    assertThat(printed.pages().get(1))
        .containsSubsequence(
            "Timesheet May 2026",
            "Office · 04/05/2026 – 05/05/2026",
            "Mon 4 08:00–12:00, 12:30–17:20 0:10 8:00 8:40 +0:40 Gap",
            "Tue 5 8:00 8:00 Vacation",
            "Total 0:10 16:00 8:40 8:00 +0:40",
            "Opening +10:00",
            "Balance +0:40",
            "Booked −2:00",
            "Closing +8:40",
            "Entitlement 30",
            "Taken −1",
            "Left 29",
            "Booked on 05/05/2026: −2:00 h · Paid out")
        .anyMatch(line -> line.contains("signature of the employee"));
    assertThat(printed.pages().get(2)).anyMatch(line -> line.startsWith("Mon 4 22:00–06:00(+1)"));
  }

  @Test
  void inGermanAndDecimal() throws IOException {
    assertThat(
            print(
                    company(),
                    "--period",
                    "2026-05-04..2026-05-05",
                    "--language",
                    "de",
                    "--show-hours",
                    "decimal")
                .pages()
                .get(1))
        .contains("Stundenzettel Mai 2026", "Summe 0,17 16,00 8,67 8,00 +0,67", "Endsaldo +8,67");
  }

  @Test
  void aMonthOpensAsTheOneBeforeClosed() throws IOException {
    Desk desk =
        desk(
            "Employee,From,To / Ada,2026-04-30 08:00,2026-04-30 17:00 / Ada,2026-05-01 08:00,2026-05-01 16:30");
    assertThat(print(desk).pages()).hasSize(2);
    assertThat(print(desk, "--timesheet-month", "2026-05").pages())
        .singleElement(InstanceOfAssertFactories.LIST)
        .contains("Opening +1:00", "Closing +1:30");
    assertThat(
            Desk.refusal(desk.attendance("--timesheet-month", "2026-07", "--out", out("july.pdf"))))
        .contains("July 2026");
    assertThat(folder.resolve("july.pdf")).doesNotExist();
  }

  @Test
  void aLetterThatNoFontHasShowsAsItsNumber() throws IOException {
    assertThat(
            print(desk("Employee,From,To / Zoe\u0308 \u0378,2026-05-04 08:00,2026-05-04 16:00"))
                .lines())
        .contains("Zoë [U+0378]");
  }

  @Test
  void aDayWithManyPairsLosesNone() throws IOException {
    List<String> pairs =
        IntStream.range(0, 200)
            .mapToObj(
                pair ->
                    LocalTime.MIN.plusMinutes(7L * pair)
                        + "–"
                        + LocalTime.MIN.plusMinutes(7L * pair + 6))
            .toList();
    Printed printed =
        print(
            desk(
                "Employee,From,To"
                    + pairs.stream()
                        .map(pair -> " / Ada,2026-05-04 " + pair.replace("–", ",2026-05-04 "))
                        .collect(Collectors.joining())));
    assertThat(printed.everything())
        .contains(pairs)
        .contains("Total 0:00 8:00 20:00", "Ada · May 2026 Page 2 of 2");
  }

  @ParameterizedTest
  @CsvSource({"person,Ελένη,Łucja|Ольга|Yard,3", "department,Yard,Łucja|Ελένη|Office|Paid out,2"})
  void aFileForEachHoldsNobodyElse(String split, String whose, String others, int count)
      throws IOException {
    company().attendance("--split", split, "--out", out("May.pdf"));
    assertThat(folder.resolve("May").toFile().list()).hasSize(count);
    List<String> texts = new ArrayList<>();
    for (String name : Objects.requireNonNull(folder.resolve("May").toFile().list())) {
      texts.add(Printed.read(folder.resolve("May").resolve(name)).everything());
    }
    assertThat(texts)
        .filteredOn(text -> text.contains(whose))
        .singleElement()
        .asString()
        .doesNotContain(others.split("\\|", -1));
  }

  @Test
  void listsAndWorkbooksSplitByDepartment() throws IOException {
    company().attendance("--split", "department", "--list", "account", "--out", out("lists.csv"));
    assertThat(folder.resolve("lists/Yard.csv"))
        .content(StandardCharsets.UTF_8)
        .contains("Closing", "Ольга")
        .doesNotContain("Ελένη", "Łucja");
    company().attendance("--split", "department", "--out", out("books.xlsx"));
    assertThat(Written.read(folder.resolve("books/Yard.xlsx")).everything())
        .contains("Ольга")
        .doesNotContain("Ελένη", "Łucja", "Office", "Paid out");
    assertThat(Written.read(folder.resolve("books/Office.xlsx")).everything())
        .contains("Ελένη", "Łucja")
        .doesNotContain("Ольга", "Yard");
  }

  @Test
  void noNameLeavesTheFolderOrTakesAnothersFile() throws IOException {
    List<String> names =
        List.of(
            "../input",
            "..",
            "/x",
            "a\\b",
            "a:b",
            "a/b",
            "CON",
            "nul.txt",
            "x.",
            "x (2)",
            "y".repeat(300) + "1",
            "y".repeat(300) + "2",
            "Ａda",
            "Ada");
    Path below = Files.createDirectory(folder.resolve("below"));
    desk("Employee,From,To"
            + names.stream()
                .map(name -> " / " + name + ",2026-05-04 08:00,2026-05-04 16:00")
                .collect(Collectors.joining()))
        .attendance("--split", "person", "--out", out("below/each.pdf"));
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("input.csv", "intervals.csv", "below");
    assertThat(below.toFile().list()).containsExactly("each");
    assertThat(below.resolve("each").toFile().list())
        .hasSameSizeAs(names)
        .contains("input.pdf", "_CON.pdf", "_nul.txt.pdf", "a b (3).pdf");
  }

  @Test
  void aFolderThatHoldsAnythingIsRefused() throws IOException {
    Path kept =
        Files.writeString(
            Files.createDirectory(folder.resolve("May")).resolve("Ada.pdf"), "signed");
    assertThat(Desk.refusal(company().attendance("--split", "person", "--out", out("May.pdf"))))
        .contains("exists already");
    assertThat(kept).hasContent("signed");
    Files.delete(kept);
    assertThat(company().attendance("--split", "person", "--out", out("May.pdf")).status())
        .isEqualTo(Cli.DONE);
  }

  @Test
  void optionsThatWouldDoNothingAreRefused() {
    assertThat(Desk.refusal(company().attendance("--show-hours", "decimal")))
        .contains("--out FILE.pdf");
    assertThat(Desk.refusal(company().attendance("--split", "department"))).contains("--out");
    assertThat(Desk.refusal(company().attendance("--split", "person", "--out", out("x.xlsx"))))
        .contains("--out FILE.pdf");
    assertThat(
            Desk.refusal(desk(RECORDS).attendance("--split", "department", "--out", out("x.pdf"))))
        .contains("No column");
    assertThat(folder.resolve("x")).doesNotExist();
  }
}
