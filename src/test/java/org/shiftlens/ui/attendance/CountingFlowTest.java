package org.shiftlens.ui.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.table.Tables;
import org.shiftlens.ui.WindowTest;

class CountingFlowTest extends WindowTest {
  @BeforeEach
  void openTheSample() {
    dropFiles(SAMPLES.resolve("attendance.shiftlens"));
  }

  @Test
  void aNarrowedOverviewExportsOnlyItsPeople() throws IOException {
    interact(() -> workspace().focus().showPage("overview"));
    settle();
    assertThat(lookup("#overview-export").queryAs(Node.class).getParent().isVisible()).isFalse();
    interact(() -> lookup("#overview-search").queryAs(TextField.class).setText("nwadike"));
    settle();
    assertThat(textOf("#overview-count")).startsWith("1 person is shown");

    Path file = folder.resolve("one.xlsx");
    willChoose(file);
    interact(() -> lookup("#overview-export").queryAs(ButtonBase.class).fire());
    settle();

    List<String> texts = new ArrayList<>();
    try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(file)))) {
      book.forEach(sheet -> sheet.forEach(row -> row.forEach(cell -> texts.add(cell.toString()))));
    }
    assertThat(texts).contains("Emeka Nwadike").doesNotContain("Goran Petrić", "Adam Wróblak");
  }

  @Test
  void aPresetSetsTheNightAndALimitOfZeroIsNotNoLimit() {
    for (String fold : List.of("#fold-rules", "#fold-counting")) {
      interact(() -> lookup(fold).queryAs(TitledPane.class).setExpanded(true));
    }
    settle();
    choose(AttendanceField.RULES, "Germany");
    assertThat(field(AttendanceField.NIGHT_FROM, TextField.class).getText()).isEqualTo("23:00");
    assertThat(field(AttendanceField.LONGEST_STRETCH, TextField.class).getText()).isEqualTo("6");

    assertThat(notCountedWith("0")).contains("Adam Wróblak,2024-03-01,0.0500");
    assertThat(notCountedWith("")).contains("Adam Wróblak,2024-03-01,0.0000");
  }

  private List<String> notCountedWith(String minutes) {
    TextField limit = field(AttendanceField.COUNT_LATE, TextField.class);
    interact(
        () -> {
          limit.setText(minutes);
          limit.fireEvent(new ActionEvent());
        });
    settle();
    return Tables.lines(result(), "Employee", "Date", "Not counted");
  }
}
