package org.shiftlens.io.read.columns;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Limits;
import org.shiftlens.table.Names;
import org.shiftlens.table.Origins;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The columns of one table while its sources are read, one after the other. */
final class RawTable {
  private static final Texts TEXTS = Texts.of(RawTable.class);

  /**
   * What matches a column across files.
   *
   * @param number which of the columns with this name it is, or the position of one without a name
   */
  private record Key(String name, int number) {
    // Spelled out, as those of ColumnRef are, to shorten the start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && name.equals(key.name) && number == key.number;
    }

    @Override
    public int hashCode() {
      return 31 * name.hashCode() + number;
    }
  }

  private final Map<Key, RawColumn> columns = new LinkedHashMap<>();
  private final Origins.Builder origins = new Origins.Builder();
  private final Problems problems = new Problems();
  private final OrderEvidence evidence = new OrderEvidence();
  private @Nullable Place source;
  private int rowCount;

  /** Starts on a source, whose headers must be those of the first, in any order. */
  synchronized void begin(Place place, List<String> names) {
    List<Key> keys =
        IntStream.range(0, names.size()).mapToObj(column -> keyOf(names, column)).toList();
    if (source == null) {
      source = place;
      origins.startRun(0, place);
      for (int column = 0; column < names.size(); column++) {
        columns.put(keys.get(column), new RawColumn(names.get(column)));
      }
    }
    for (int column = 0; column < names.size(); column++) {
      if (!names.get(column).isEmpty() && !columns.containsKey(keys.get(column))) {
        throw new Refusal(
            TEXTS.get("otherColumns", place.describe(), names.get(column), source.describe()));
      }
    }
    for (Map.Entry<Key, RawColumn> column : columns.entrySet()) {
      if (!column.getKey().name().isEmpty() && !keys.contains(column.getKey())) {
        throw new Refusal(
            TEXTS.get(
                "otherColumns", source.describe(), column.getValue().name(), place.describe()));
      }
    }
  }

  /** The column at a position of a source with these headers. Any thread may ask. */
  synchronized RawColumn column(List<String> names, int position) {
    return columns.computeIfAbsent(keyOf(names, position), key -> new RawColumn(""));
  }

  /** Those of the first source in its order, then any further ones without a header. */
  synchronized List<RawColumn> columns() {
    return List.copyOf(columns.values());
  }

  /** Adds a block whose batch begins at the given place. */
  void append(BatchColumns block, Place start, int expectedRows) {
    for (BatchColumns.Remarked row : block.remarked()) {
      problems.add(row.remark(), below(start, row.index()), row.cells());
    }
    for (int run = 0; run < block.runs().size(); run += 2) {
      origins.startRun(
          rowCount + block.runs().getInt(run), below(start, block.runs().getInt(run + 1)));
    }
    for (ColumnPart part : block.parts()) {
      part.column().append(part, rowCount, block.rowCount(), expectedRows);
    }
    rowCount += block.rowCount();
    if (rowCount > Limits.ROWS) {
      throw new Refusal(TEXTS.get("tooManyRows", start.file(), Limits.ROWS));
    }
  }

  /** Drops the rows from one on. */
  void truncate(int kept) {
    columns().forEach(column -> column.clear(kept, rowCount));
    origins.truncate(kept);
    rowCount = kept;
  }

  int rowCount() {
    return rowCount;
  }

  /** The first source. */
  Place source() {
    return Objects.requireNonNull(source);
  }

  Origins origins() {
    return origins.build();
  }

  Problems problems() {
    return problems;
  }

  /** That of the date-times that became stamps as they were read. */
  OrderEvidence evidence() {
    return evidence;
  }

  private static Place below(Place start, int rows) {
    return start.withRow(start.row() + rows);
  }

  private static Key keyOf(List<String> names, int position) {
    String name = position < names.size() ? Names.fold(names.get(position)) : "";
    if (name.isEmpty()) {
      return new Key("", position);
    }
    return new Key(
        name,
        (int) names.subList(0, position).stream().map(Names::fold).filter(name::equals).count());
  }
}
