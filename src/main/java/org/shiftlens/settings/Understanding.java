package org.shiftlens.settings;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** How the files were understood, in a clerk's words. Readers add to it; views show it. */
public final class Understanding {
  /**
   * One thing that was taken from a table.
   *
   * @param setting where it is changed
   * @param others other ways to read it
   */
  public record Line(Slot slot, Setting setting, String text, List<Answer> others) {}

  private final Inputs inputs;
  private final List<Line> lines = new ArrayList<>();
  private final Map<Slot, Set<Integer>> used = new EnumMap<>(Slot.class);

  public Understanding(Inputs inputs) {
    this.inputs = inputs;
  }

  public Inputs inputs() {
    return inputs;
  }

  public void say(Slot slot, Setting setting, String text, List<Answer> others) {
    lines.add(new Line(slot, setting, text, others));
  }

  /** Notes the columns that these settings name. */
  public void uses(List<Declared> settings, Record root) {
    for (Declared setting : settings) {
      if (setting.declaration().value() instanceof Value.OfColumns<?> of
          && setting.declaration().counts(root, inputs)) {
        uses(of.slot(), setting.declaration().columns(root));
      }
    }
  }

  public void uses(Slot slot, List<ColumnRef> columns) {
    columns.forEach(
        ref ->
            used.computeIfAbsent(slot, none -> new HashSet<>()).add(ref.indexIn(inputs.get(slot))));
  }

  /** The tables of which anything is used, in their usual order. */
  public Set<Slot> slots() {
    return used.keySet();
  }

  public List<Line> lines(Slot slot) {
    return lines.stream().filter(line -> line.slot() == slot).toList();
  }

  /** The headers of a table's columns that change no figure. */
  public List<String> unused(Slot slot) {
    Table table = inputs.get(slot);
    return IntStream.range(0, table.columnCount())
        .filter(index -> !used.getOrDefault(slot, Set.of()).contains(index))
        .mapToObj(table::name)
        .toList();
  }

  /** Headers as a line names them: in quotes, and joined. */
  public static String quote(List<ColumnRef> columns) {
    Texts texts = Texts.of(Understanding.class);
    return columns.stream()
        .map(ref -> texts.get("quoted", ref.name()))
        .collect(Collectors.joining(", "));
  }
}
