package org.shiftlens.sheets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.shiftlens.project.Project;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** A list of values among the project's settings, with a row for each. */
public final class ListSheet<T> implements EditableSheet.OfList {
  private final Contents contents;
  private final Function<SheetRow, T> read;
  private final BiFunction<Project, List<T>, Project> store;

  /** A row that is not edited stays the very value that it was. */
  private final Map<SheetRow, T> known = new HashMap<>();

  /**
   * @param fields one for each text of a row, in order
   * @param read may refuse a row that is wrong as a whole
   */
  public ListSheet(
      List<SheetField> fields,
      List<T> values,
      Function<T, SheetRow> spell,
      Function<SheetRow, T> read,
      BiFunction<Project, List<T>, Project> store) {
    this.read = read;
    this.store = store;
    values.forEach(value -> known.put(spell.apply(value), value));
    contents =
        Contents.of(
            new Cells(
                fields.stream().map(SheetField::title).toList(),
                values.stream().map(spell).toList()),
            fields,
            () -> {});
  }

  @Override
  public Contents contents() {
    return contents;
  }

  @Override
  public UnaryOperator<Project> saving(Cells cells) {
    List<T> values = new ArrayList<>();
    for (SheetRow row : cells.rows()) {
      try {
        T same = known.get(row);
        values.add(same != null ? same : read.apply(row));
      } catch (Refusal refusal) {
        throw new Refusal(
            Texts.of(ListSheet.class).get("row", values.size() + 1, refusal.getMessage()), refusal);
      }
    }
    return project -> store.apply(project, values);
  }
}
