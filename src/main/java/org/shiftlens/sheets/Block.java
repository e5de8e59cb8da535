package org.shiftlens.sheets;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** A rectangle of a sheet's cells, by its first and last row and field. */
public record Block(int top, int left, int bottom, int right) {
  public static Block between(int row, int field, int otherRow, int otherField) {
    return new Block(
        Math.min(row, otherRow),
        Math.min(field, otherField),
        Math.max(row, otherRow),
        Math.max(field, otherField));
  }

  public int height() {
    return bottom - top + 1;
  }

  public int width() {
    return right - left + 1;
  }

  public Block firstRow() {
    return new Block(top, left, top, right);
  }

  public Block firstField() {
    return new Block(top, left, bottom, left);
  }

  public String copy(EditableSheet sheet) {
    return Paste.copyOf(
            sheet,
            IntStream.rangeClosed(top, bottom).boxed().toList(),
            sheet.fields().subList(left, right + 1))
        + "\n";
  }

  /**
   * The cells with these from its corner on, repeated as often as it takes to fill it.
   *
   * @throws Refusal if one does not fit its cell, or they reach past the sheet
   */
  public Cells fill(EditableSheet sheet, Paste pattern) {
    List<List<String>> lines = pattern.lines();
    if (lines.isEmpty()) {
      throw new Refusal(Texts.of(Block.class).get("paste.nothing"));
    }
    int period = lines.stream().mapToInt(List::size).max().orElseThrow();
    int rows = Math.max(height(), lines.size());
    int fields = Math.max(width(), period);
    if (top + rows > sheet.cells().size() || left + fields > sheet.fields().size()) {
      throw new Refusal(Texts.of(Block.class).get("paste.pastTheEdge", rows, fields));
    }
    return new Paste(
            IntStream.range(0, rows)
                .mapToObj(row -> lines.get(row % lines.size()))
                .map(
                    line ->
                        IntStream.range(0, fields)
                            .mapToObj(
                                field ->
                                    field % period < line.size() ? line.get(field % period) : "")
                            .toList())
                .toList())
        .into(sheet, top, 1, left);
  }
}
