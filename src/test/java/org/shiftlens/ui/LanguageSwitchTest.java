package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.shiftlens.compare.CompareField;
import org.shiftlens.project.Project;
import org.shiftlens.text.Language;

class LanguageSwitchTest extends WindowTest {
  @Test
  void anUnsavedProjectGoesOnInGerman() throws IOException {
    // The records have no header, so the project names columns that change with the language.
    dropFiles(
        write("march.csv", "Ada,2024-03-28 07:30,2024-03-28 11:00\n"),
        write("plan.csv", "Start,End,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,12:00,x,x,x,x,x,,\n"));
    choose(CompareField.RESULT, "Times not included in intervals");
    Project before = onFx(() -> workspace().project().get());
    assertThat(textOf("#RecordField-FROM")).contains("Column 2");

    clickOn("#menu-view").clickOn("#menu-language").clickOn("#menu-GERMAN");
    waitUntil(() -> Language.locale().getLanguage().equals("de"));
    settle();

    assertThat(onFx(() -> workspace().project().get())).isEqualTo(before);
    assertThat(onFx(stage::getTitle)).isEqualTo("Unbenannt* – Shiftlens");
    assertThat(textOf("#export")).isEqualTo("Nach Excel exportieren");
    assertThat(textOf("#RecordField-FROM")).contains("Spalte 2");
    assertThat(textOf("#CompareField-RESULT")).contains("Zeiten kommen in Intervallen nicht vor");
    assertThat(shownRows("result-grid"))
        .singleElement()
        .asString()
        .endsWith("|28.03.2024 07:30|28.03.2024 08:00|0:30");

    clickOn("#menu-file");
    assertThat(textOf("#menu-saveAs")).contains("Strg+Umschalt+S");
    clickOn("#menu-file");

    try (Workbook workbook = WorkbookFactory.create(exportWorkbook().toFile(), null, true)) {
      assertThat(workbook).extracting(Sheet::getSheetName).contains("Ergebnis", "Einstellungen");
      assertThat(workbook.getSheet("Ergebnis").getRow(0))
          .extracting(Object::toString)
          .endsWith("Ergebnis von", "Ergebnis bis", "Stunden");
    }
  }
}
