package org.shiftlens.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Language;
import org.shiftlens.text.Phrase;
import org.shiftlens.time.Zone;

/** Immutable named columns of one length. Two tables are equal only if they are the same one. */
public final class Table {
  private final List<String> names;
  private final List<Column> columns;
  private final Map<Labelled, Integer> indexOfId;
  private final Origins origins;
  private final List<Problem> problems;
  private final List<List<Cell>> malformedRows;

  /** By language, the columns that have been looked for, since readers ask for each row. */
  private final Map<Locale, Map<ColumnRef, Integer>> found = new ConcurrentHashMap<>();

  private Table(
      List<String> names,
      List<Column> columns,
      Map<Labelled, Integer> indexOfId,
      Origins origins,
      List<Problem> problems,
      List<List<Cell>> malformedRows) {
    this.names = List.copyOf(names);
    this.columns = List.copyOf(columns);
    this.indexOfId = Map.copyOf(indexOfId);
    this.origins = origins;
    this.problems = List.copyOf(problems);
    this.malformedRows = malformedRows;
  }

  public int rowCount() {
    return columns.isEmpty() ? 0 : columns.get(0).size();
  }

  public int columnCount() {
    return columns.size();
  }

  /** The headers, which differ from each other in more than letter case. */
  public List<String> names() {
    return names;
  }

  public String name(int column) {
    return names.get(column);
  }

  /** The place of the column that was added under an id, whatever its header became, or -1. */
  public int indexOf(Labelled id) {
    return indexOfId.getOrDefault(id, -1);
  }

  int indexOf(ColumnRef ref) {
    return found
        .computeIfAbsent(Language.locale(), any -> new ConcurrentHashMap<>())
        .computeIfAbsent(ref, sought -> sought.searchIn(this));
  }

  public boolean hasAll(List<ColumnRef> refs) {
    return refs.stream().allMatch(ref -> ref.indexIn(this) >= 0);
  }

  /** The headers of columns that exist, as this table spells them. */
  public List<String> namesOf(List<ColumnRef> refs) {
    return refs.stream().map(ref -> name(ref.indexIn(this))).toList();
  }

  /** Those headers in one line. */
  public String titleOf(List<ColumnRef> refs) {
    return String.join(" · ", namesOf(refs));
  }

  public Column column(int column) {
    return columns.get(column);
  }

  /** The column that a reference names, which must exist. */
  public Column column(ColumnRef ref) {
    return columns.get(ref.indexIn(this));
  }

  public Cell cell(int row, int column) {
    return columns.get(column).cell(row);
  }

  public Origins origins() {
    return origins;
  }

  /** The row that came from a place, or -1. */
  public int rowAt(Place place) {
    return origins.rowAt(place, rowCount());
  }

  /** What reading the source noticed. A bad record among them has no row in this table. */
  public List<Problem> problems() {
    return problems;
  }

  /** The rows of the source that could not be read into this table. */
  public List<Problem> badRecords() {
    return problems.stream().filter(Problem::isBadRecord).toList();
  }

  /** The cells of those rows, as far as they can be made out. Some may stand too far right. */
  public List<List<Cell>> malformedRows() {
    return malformedRows;
  }

  public Table withMalformedRows(List<List<Cell>> rows) {
    return new Table(names, columns, indexOfId, origins, problems, List.copyOf(rows));
  }

  /** With a further last column, which {@link #indexOf} finds. */
  public Table with(Labelled id, Column column) {
    Builder longer = new Builder(origins, problems).addAll(this);
    longer.indexOfId.putAll(indexOfId);
    return longer.add(id, column).build();
  }

  public Table withColumn(int index, Column column) {
    List<Column> changed = new ArrayList<>(columns);
    changed.set(index, column);
    return new Table(names, changed, indexOfId, origins, problems, malformedRows);
  }

  /** With every value that states an offset moved to the zone's clock. */
  public Table inZone(Zone zone) {
    List<Column> moved =
        columns.stream()
            .map(column -> column instanceof StampColumn stamps ? stamps.inZone(zone) : column)
            .toList();
    return new Table(names, moved, indexOfId, origins, problems, malformedRows);
  }

  /** Some of its columns, which must exist. It does not know their origins. */
  public Table only(List<ColumnRef> refs) {
    Builder kept = new Builder("");
    refs.forEach(ref -> kept.add(name(ref.indexIn(this)), column(ref)));
    return kept.build();
  }

  /** A view of the given rows, in that order. It does not know their origins. */
  public Table select(int[] rows) {
    return new Builder(origins.source().file()).addRowsOf(this, rows, Cell.empty()).build();
  }

  /** Collects columns. A name that is taken gets a number: {@code From (2)}. */
  public static final class Builder {
    private final List<String> names = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();
    private final List<Column> columns = new ArrayList<>();
    private final Map<Labelled, Integer> indexOfId = new HashMap<>();
    private final Origins origins;
    private final List<Problem> problems;

    /** For a table that no file holds. */
    public Builder(String name) {
      this(Origins.named(name), List.of());
    }

    public Builder(Origins origins, List<Problem> problems) {
      this.origins = origins;
      this.problems = problems;
    }

    /** Adds a column that {@link Table#indexOf} finds. */
    public Builder add(Labelled id, Column column) {
      indexOfId.put(id, columns.size());
      return add(id.label(), column);
    }

    public Builder add(String name, Column column) {
      if (!columns.isEmpty() && column.size() != columns.get(0).size()) {
        throw new IllegalArgumentException("Columns must have one length");
      }
      names.add(Names.claim(name, taken));
      columns.add(column);
      return this;
    }

    /** Adds all columns of a table as they are. */
    public Builder addAll(Table table) {
      for (int index = 0; index < table.columnCount(); index++) {
        add(table.name(index), table.column(index));
      }
      return this;
    }

    /** Adds all columns of a table as views of the given rows; a negative row is {@code absent}. */
    public Builder addRowsOf(Table table, int[] rows, Cell absent) {
      table.indexOfId.forEach((id, index) -> indexOfId.putIfAbsent(id, columns.size() + index));
      for (int index = 0; index < table.columnCount(); index++) {
        add(table.name(index), new SelectedColumn(table.column(index), rows, absent));
      }
      return this;
    }

    public Table build() {
      return new Table(names, columns, indexOfId, origins, problems, List.of());
    }
  }

  /** A column's header as words, in the language that the headers show. */
  public Phrase header(int column) {
    return Phrase.among(name(column), names());
  }
}
