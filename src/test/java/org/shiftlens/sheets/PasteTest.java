package org.shiftlens.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shiftlens.text.Refusal;

class PasteTest {
  private static final EditableSheet SHEET =
      new ListSheet<>(
          List.of(
              new SheetField.Typed("Name", 0, SheetField.Kind.TEXT, row -> false),
              new SheetField.Typed("From", 1, SheetField.Kind.TIME, row -> true),
              new SheetField.Typed("Note", 2, SheetField.Kind.TEXT, row -> true)),
          List.of("Ada", "Ben"),
          name -> new SheetRow(List.of(name, "08:00", "")),
          row -> row.get(0),
          (project, names) -> project);

  private static List<String> lines(Cells cells) {
    return cells.rows().stream().map(row -> String.join("|", row.texts())).toList();
  }

  @Test
  void readsWhatASpreadsheetCopies() {
    assertThat(Paste.of("a\t\t\"x\ty\n\"\"z\"\"\"\r\n\"5\" wide\t\r\n\r\nlast").lines())
        .containsExactly(
            List.of("a", "", "x\ty\n\"z\""),
            List.of("\"5\" wide", ""),
            List.of(""),
            List.of("last"));
    assertThat(Paste.of("").lines()).isEmpty();
  }

  @Test
  void goesOnIntoNewRowsAndLeavesOutTheTitles() {
    assertThat(lines(Paste.of("name\tFrom\nCy\t930\nDee\t7\n\t\n").into(SHEET, 1, 1, 0)))
        .containsExactly("Ada|08:00|", "Cy|09:30|", "Dee|07:00|");
  }

  @Test
  void oneLineFillsAllChosenRows() {
    assertThat(lines(Paste.of("6\tearly\n").into(SHEET, 0, 2, 1)))
        .containsExactly("Ada|06:00|early", "Ben|06:00|early");
  }

  @Test
  void namesEachCellThatDoesNotFit() {
    assertThatThrownBy(() -> Paste.of("9\nnoonish\n10").into(SHEET, 0, 1, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(
            "because 2 cells",
            "Row 2, From: “noonish” is not a time",
            "Row 3, Name: “Name” cannot be empty");
    assertThatThrownBy(() -> Paste.of("a\tb").into(SHEET, 0, 1, 2))
        .hasMessageContaining("room for 1");
  }

  @Test
  void aCopyPastesBackUnchanged() {
    String copy = Paste.copyOf(SHEET, List.of(0, 1), SHEET.fields());
    assertThat(Paste.of(copy).into(SHEET, 0, 2, 0)).isEqualTo(SHEET.cells());
  }
}
