package org.shiftlens.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.work.Progress;

/** A table as immutable texts. Every cell keeps its spelling until it is edited. */
public record Cells(List<String> names, List<SheetRow> rows) {
  private static final Texts TEXTS = Texts.of(Cells.class);
  private static final int MOST_CELLS = 2_000_000;
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\t\r\n\"]");

  public Cells {
    names = List.copyOf(names);
    rows = List.copyOf(rows);
  }

  /**
   * Takes a table's cells.
   *
   * @param rescue the column that takes the text of each row that could not be split into cells, so
   *     that it shows as a row to mend
   */
  public static Cells of(Table table, int rescue) {
    if ((long) table.rowCount() * table.columnCount() > MOST_CELLS) {
      throw new Refusal(TEXTS.get("tooLarge", table.origins().source().describe(), MOST_CELLS));
    }
    List<SheetRow> rows = new ArrayList<>();
    String[] texts = new String[table.columnCount()];
    for (int row = 0; row < table.rowCount(); row++) {
      for (int column = 0; column < texts.length; column++) {
        texts[column] = table.cell(row, column).text();
      }
      rows.add(new SheetRow(List.of(texts)));
    }
    table.problems().stream()
        .filter(Problem::isBadRecord)
        .forEach(problem -> rows.add(SheetRow.empty(texts.length).with(rescue, problem.value())));
    return new Cells(table.names(), rows);
  }

  public int size() {
    return rows.size();
  }

  public SheetRow row(int index) {
    return rows.get(index);
  }

  public Cells with(int index, SheetRow row) {
    return changed(list -> list.set(index, row));
  }

  public Cells withInserted(int index, SheetRow row) {
    return changed(list -> list.add(index, row));
  }

  public Cells without(Set<Integer> indexes) {
    return new Cells(
        names,
        IntStream.range(0, size())
            .filter(row -> !indexes.contains(row))
            .mapToObj(this::row)
            .toList());
  }

  /** With a copy of each of the rows below the last of them. */
  public Cells withCopiesOf(SortedSet<Integer> indexes) {
    return changed(
        list -> list.addAll(indexes.last() + 1, indexes.stream().map(this::row).toList()));
  }

  /** With an empty column at the end, whose name gets a number if it is taken. */
  public Cells withColumn(String name) {
    Table.Builder header = new Table.Builder("");
    Stream.concat(names.stream(), Stream.of(name))
        .forEach(each -> header.add(each, CodedColumn.of(List.of())));
    return new Cells(
        header.build().names(),
        rows.stream()
            .map(row -> new SheetRow(Stream.concat(row.texts().stream(), Stream.of("")).toList()))
            .toList());
  }

  public ColumnRef lastColumn() {
    return new ColumnRef(names.get(names.size() - 1));
  }

  /** With other texts in a column of the first rows. */
  public Cells withTexts(int column, int count, IntFunction<String> textOfRow) {
    return changed(
        list -> {
          for (int row = 0; row < count; row++) {
            list.set(row, list.get(row).with(column, textOfRow.apply(row)));
          }
        });
  }

  /** With each empty cell of a column given the text above it. */
  public Cells filledDown(int column) {
    return changed(
        list -> {
          for (int row = 1; row < list.size(); row++) {
            if (list.get(row).get(column).isEmpty()) {
              list.set(row, list.get(row).with(column, list.get(row - 1).get(column)));
            }
          }
        });
  }

  /** Tab-separated lines, the header first. */
  public String text() {
    return Stream.concat(Stream.of(names), rows.stream().map(SheetRow::texts))
        .map(line -> line.stream().map(Cells::quoted).collect(Collectors.joining("\t")))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** How {@link #text} is read, keeping what was settled about the table that it came from. */
  public static ImportChoices choices(@Nullable DateOrder order, Map<ColumnRef, ColumnType> types) {
    return new ImportChoices(
        null, 1, '\t', null, Objects.requireNonNullElse(order, DateOrder.DMY), types);
  }

  /**
   * Reads the text through the import path.
   *
   * @throws Refusal if that would leave a row out, as it does an empty one
   */
  public Imported read(String name, ImportChoices choices, Progress progress) {
    Imported imported = new Importer(choices, progress).readPasted(name, text());
    if (imported.table().rowCount() != size()) {
      throw new Refusal(TEXTS.get("wouldLoseRow"));
    }
    return imported;
  }

  private Cells changed(Consumer<List<SheetRow>> change) {
    List<SheetRow> list = new ArrayList<>(rows);
    change.accept(list);
    return new Cells(names, list);
  }

  static String quoted(String text) {
    return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
