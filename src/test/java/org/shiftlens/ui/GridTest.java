package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.compare.CompareField;
import org.shiftlens.table.Tables;

/** Sorting, searching, filtering, copying and exporting the sample's result. */
class GridTest extends WindowTest {
  @BeforeEach
  void openSample() {
    clickOn("#sample-COMPARE");
    settle();
  }

  @Test
  void aClickOnAHeaderSortsAndASecondReverses() {
    clickOn("Personnel no.");
    settle();
    List<String> numbers = Tables.lines(result(), "Personnel no.").stream().sorted().toList();
    assertThat(shownRows("result-grid").get(0)).contains("|" + numbers.get(0) + "|");
    sleep(600).clickOn("Personnel no.");
    settle();
    assertThat(shownRows("result-grid").get(0))
        .contains("|" + numbers.get(numbers.size() - 1) + "|");
  }

  @Test
  void theSearchNarrowsRowsAndTotalsAndTheExportAsksWhich() throws IOException {
    push(KeyCode.SHORTCUT, KeyCode.F).write("rehbein 01/03");
    settle();
    assertThat(textOf("#result-grid-count")).isEqualTo("1 of 982 rows");
    assertThat(textOf("#filtered-totals")).startsWith("Overlapping 8:00 h");

    Path file = folder.resolve("one.csv");
    willChoose(file);
    clickOn("#menu-file").clickOn("#menu-exportCsv").clickOn("The 1 row shown");
    settle();
    assertThat(Files.readAllLines(file))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("Hanna Rehbein,00727,");
    assertThat(textOf("#toasts")).contains("The filtered rows, 1 of 982, were exported");

    willChoose(file);
    clickOn("#menu-file").clickOn("#menu-exportCsv").clickOn("All 982 rows");
    settle();
    assertThat(Files.readAllLines(file)).hasSize(983);
  }

  @Test
  void aColumnFilterPicksValuesAndOutlivesAChangedSetting() {
    clickOn("#result-grid-filter");
    clickInPopup("Group");
    settle();
    clickOn(from(lookup("#filter-values")).lookup("Night").<Node>query().lookup(".check-box"))
        .clickOn("#filter-close");
    choose(CompareField.RESULT, "Times not included in intervals");
    assertThat(shownRows("result-grid")).isNotEmpty().allMatch(row -> row.contains("|Night|"));
    clickOn("#result-grid-show-all");
    settle();
    assertThat(shownRows("result-grid")).anyMatch(row -> !row.contains("|Night|"));
  }

  @Test
  void copiesTheVisibleCellsOfARangeOrOfAllRows() {
    clickOn("#result-grid-columns");
    clickInPopup("Personnel no.");
    push(KeyCode.ESCAPE);
    clickOn("Hanna Rehbein").push(KeyCode.SHIFT, KeyCode.DOWN).push(KeyCode.SHORTCUT, KeyCode.C);
    settle();
    assertThat(clipboard())
        .hasSize(2)
        .first()
        .asString()
        .startsWith("Hanna Rehbein\tProduction early\t");

    push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.SHORTCUT, KeyCode.C);
    settle();
    assertThat(clipboard()).hasSize(983).first().asString().startsWith("Employee\tGroup\tFrom\t");
  }

  @Test
  void hoursShowAsDecimalsOnRequest() {
    assertThat(shownRows("result-grid").get(0)).endsWith("|8:00");
    clickOn("#menu-view").clickOn("#menu-decimalHours");
    assertThat(shownRows("result-grid").get(0)).endsWith("|8.00");
  }

  @Test
  void aGapChosenOnTheTimelineIsSelectedInTheGrid() {
    choose(CompareField.RESULT, "Classification of times");
    // The first gaps are those of someone without a record that day, which this result does not
    // list.
    for (int gaps = 0;
        gaps < 10 && onFx(() -> workspace().focus().rowProperty().get()) < 0;
        gaps++) {
      push(KeyCode.F8);
      settle();
    }
    int row = onFx(() -> workspace().focus().rowProperty().get());
    assertThat(Tables.lines(result(), "Classification").get(row)).isEqualTo("Missing intervals");
    assertThat(lookup("#result-grid").queryTableView().getSelectionModel().getSelectedIndex())
        .isEqualTo(row);
  }

  @Test
  void aTableOfManyPagesScrollsAndSelectsAsOne() throws IOException {
    String rows =
        IntStream.range(0, 20_000)
            .mapToObj(row -> "P" + row + ",1,Office,2024-03-04 09:00,2024-03-04 10:00\n")
            .collect(Collectors.joining());
    dropFiles(write("many.csv", "Employee,Personnel no.,Group,From,To\n" + rows));
    clickOn(from(lookup("#result-grid")).lookup("P1").<Node>query())
        .push(KeyCode.SHIFT, KeyCode.END);
    assertThat(shownRows("result-grid")).last().asString().startsWith("P19999|");
    push(KeyCode.SHORTCUT, KeyCode.C);
    settle();
    assertThat(clipboard()).hasSize(19_999);

    interact(() -> workspace().focus().rowProperty().set(9000));
    assertThat(shownRows("result-grid")).anyMatch(row -> row.startsWith("P9000|"));
    Node flow = lookup("#result-grid .virtual-flow").query();
    for (int page = 0; page < 30; page++) {
      interact(() -> ((javafx.scene.control.skin.VirtualFlow<?>) flow).scrollPixels(100 * 25));
    }
    assertThat(shownRows("result-grid")).anyMatch(row -> row.startsWith("P12000|"));
    push(KeyCode.DOWN);
    assertThat(onFx(() -> workspace().focus().rowProperty().get())).isEqualTo(9001);
  }

  private List<String> clipboard() {
    return onFx(() -> Clipboard.getSystemClipboard().getString()).lines().toList();
  }
}
