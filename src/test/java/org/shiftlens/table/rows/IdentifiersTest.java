package org.shiftlens.table.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Stamps;

class IdentifiersTest {
  private static final long DAY = Stamps.date((int) LocalDate.of(2010, 2, 1).toEpochDay());

  @Test
  void aNumberEqualsItsTextButNotTheSameWithZeros() {
    assertThat(
            groupsOf(
                Cell.ofNumber(7),
                Cell.ofText(" 7"),
                Cell.ofText("007"),
                Cell.empty(),
                Cell.ofText("\u00A0")))
        .containsExactly(0, 0, 1, 2, 2);
  }

  @Test
  void aNoBreakSpaceDoesNotMakeAnotherPerson() {
    assertThat(groupsOf(Cell.ofText("Ada Lee"), Cell.ofText("Ada\u00A0Lee"), Cell.ofText("AdaLee")))
        .containsExactly(0, 0, 1);
  }

  @Test
  void datesMatchInAnySpellingButCodesThatLookLikeDatesDoNot() {
    assertThat(
            groupsOf(
                Stream.of("2010-02-01", "01.02.2010", "1.2.10", "01.02.10")
                    .map(text -> new Cell.Moment(DAY, text))
                    .toArray(Cell[]::new)))
        .containsExactly(0, 0, 1, 2);
  }

  private static int[] groupsOf(Cell... cells) {
    return Identifiers.of(
            new Table.Builder("").add("Id", CodedColumn.of(List.of(cells))).build(),
            Tables.refs("Id"))
        .groups(0);
  }
}
