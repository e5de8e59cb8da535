package org.shiftlens.peopleedit;

import java.util.List;
import java.util.function.BiConsumer;
import org.shiftlens.sheets.Format;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * A text that stays as it is typed, if the run's own reader takes it.
 *
 * @param reader refuses a column that it cannot read
 * @param advice the key of the text that says what to type instead
 */
record Tried(BiConsumer<Table, ColumnRef> reader, String advice, int length, boolean isFigure)
    implements Format {
  private static final ColumnRef COLUMN = new ColumnRef("cell");

  private static Table tableOf(String text) {
    return new Table.Builder("")
        .add(COLUMN.name(), CodedColumn.of(List.of(Cell.ofText(text))))
        .build();
  }

  @Override
  public String kept(String typed) {
    if (!reads(typed)) {
      throw new Refusal(Texts.of(Tried.class).get(advice, typed));
    }
    return typed;
  }

  @Override
  public boolean reads(String kept) {
    try {
      reader.accept(tableOf(kept), COLUMN);
      return true;
    } catch (Refusal unreadable) {
      return false;
    }
  }
}
