package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.export.Export;
import org.shiftlens.export.Team;
import org.shiftlens.export.Written;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.Source;
import org.shiftlens.query.Query;
import org.shiftlens.settings.Slot;
import org.shiftlens.ui.workspace.TableStore;

/** Exports from the window: of the list in view, and never of outdated tables unasked. */
class ExportsTest extends WindowTest {
  private Path records;

  @BeforeEach
  void openTheTeam() throws IOException {
    dropFiles(Team.saveIn(folder));
    records = folder.resolve("records.csv");
  }

  @Test
  void theTotalsTabWritesItsTotalsInTheirOrder() throws IOException {
    press("#tab-sums");
    refine(query -> query.withSort(List.of(new Query.SortKey("Employee", false))));
    assertThat(csv()).map(line -> line.substring(0, 3)).containsExactly("Emp", "Cyd", "Bob", "Ada");
    press("#sums-WEEK");
    assertThat(Written.read(exportWorkbook()).selected()).containsExactly("Weeks");
  }

  @Test
  void aListThatIsChosenWithTheArrowKeysIsShownAndWritten() throws IOException {
    for (List<String> bar :
        List.of(
            List.of("#tab-sums", "#sums-PERSON", "#sums-WEEK"),
            List.of("#tab-accounts", "#accounts-ACCOUNT", "#accounts-VACATION"))) {
      press(bar.get(0));
      press(bar.get(2));
      List<String> second = csv();
      press(bar.get(1));
      assertThat(csv()).isNotEqualTo(second);

      type(KeyCode.RIGHT);
      settle();

      assertThat(lookup(bar.get(2)).queryAs(ToggleButton.class).isSelected()).isTrue();
      assertThat(csv()).isEqualTo(second);
    }
  }

  @Test
  void problemsCorrectionsAndTablesWriteThemselves() throws IOException {
    press("#tab-problems");
    assertThat(csv()).first().asString().startsWith("Kind,File");
    assertThat(Written.read(exportWorkbook()).selected()).containsExactly("Problems");
    press("#tab-tables");
    press("#tables-INTERVALS");
    assertThat(csv()).hasSize(3).first().isEqualTo("Group,From,To,Days");
    press("#tab-corrections");
    assertThat(csv()).hasSize(3).noneMatch(line -> line.contains("Funeral"));
    press("#corrections-other-periods");
    assertThat(csv()).hasSize(4).anyMatch(line -> line.contains("Funeral"));
  }

  @Test
  void filteredFindingsGiveTheirPeopleAloneOnPaperToo() throws IOException {
    press("#tab-findings");
    refine(query -> query.withSearch("Bob"));
    Path book = exportWorkbook();
    confirm();
    assertThat(Written.read(book).everything()).contains("Therapy").doesNotContain("Ada", "Cyd");
    assertThat(printed()).contains("Bob").doesNotContain("Ada", "Cyd");
  }

  @Test
  void aFilteredComparisonPrintsItsLanesAlone() throws IOException {
    press("#analysis-COMPARE");
    refine(query -> query.withSearch("Cyd"));
    assertThat(printed()).contains("Cyd").doesNotContain("Ada", "Bob");
  }

  @Test
  void aChangedSourceIsAskedAbout() throws IOException {
    Files.writeString(
        records, "Dee,Yard,2024-04-01 08:00,2024-04-01 16:00\n", StandardOpenOption.APPEND);
    waitUntil(() -> workspace().tables().freshness(Slot.INPUT) == TableStore.Freshness.CHANGED);
    press("#export");
    assertThat(textOf(".dialog-pane")).contains("“records.csv” has changed");
    press("Reload first");
    assertThat(csv()).anyMatch(line -> line.startsWith("Dee"));
  }

  @Test
  void aMissingSourceIsAskedAboutForTheTimelineToo() throws IOException {
    Files.delete(records);
    waitUntil(() -> workspace().tables().freshness(Slot.INPUT) == TableStore.Freshness.GONE);
    Path picture = folder.resolve("timeline.png");
    willChoose(picture);
    interact(() -> window.results().timeline().askToSave(Export.PNG));
    settle();
    assertThat(picture).doesNotExist();
    press("Export anyway");
    assertThat(picture).isNotEmptyFile();
  }

  @Test
  void aSourceAddedSinceTheResultIsGuarded() throws IOException {
    Path later = Files.copy(records, folder.resolve("later.csv"));
    interact(
        () ->
            workspace()
                .project()
                .edit(
                    project ->
                        project.withSource(
                            Slot.TARGET,
                            new Source.OnDisk(List.of(later), ImportChoices.AUTOMATIC))));
    willChoose(later);
    interact(() -> window.export(Export.CSV));
    settle();
    assertThat(textOf("#toasts")).contains("one of your source files");
    assertThat(later).hasSameBinaryContentAs(records);
  }

  private String printed() throws IOException {
    Path file = folder.resolve("timeline.pdf");
    willChoose(file);
    interact(() -> window.results().timeline().askToSave(Export.PDF));
    confirm();
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      return new PDFTextStripper().getText(document);
    }
  }

  private List<String> csv() throws IOException {
    Path file = folder.resolve("export.csv");
    willChoose(file);
    interact(() -> window.export(Export.CSV));
    settle();
    return Files.readAllLines(file);
  }

  private void refine(UnaryOperator<Query> change) {
    interact(() -> window.results().gridInView().orElseThrow().model().refine(change));
    settle();
  }

  private void confirm() {
    clickOn(lookup(".dialog-pane .button").<Button>match(Button::isDefaultButton).queryButton());
    settle();
  }

  private void press(String query) {
    clickOn(query);
    settle();
  }
}
