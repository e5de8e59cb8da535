package org.shiftlens.table;

import java.util.List;
import java.util.function.Function;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/**
 * Something in a source that the user should know of.
 *
 * @param column the header, or empty
 * @param value the cell as the file spelled it, or empty
 */
public record Problem(Severity severity, Place place, String column, String value, String reason) {
  private static final Texts TEXTS = Texts.of(Problem.class);

  /** What became of the row. */
  public enum Severity implements Labelled {
    /** It is left out of the computation. */
    BAD_RECORD,
    /** It changes no result, but deserves a look. */
    NOTICE;

    @Override
    public String label() {
      return TEXTS.of(this);
    }
  }

  public static Problem badRecord(Table table, int row, int column, String reason) {
    return at(Severity.BAD_RECORD, table, row, column, reason);
  }

  public static Problem notice(Table table, int row, int column, String reason) {
    return at(Severity.NOTICE, table, row, column, reason);
  }

  public static Problem notice(Place place, String column, String value, String reason) {
    return new Problem(Severity.NOTICE, place, column, value, reason);
  }

  private static Problem at(Severity severity, Table table, int row, int column, String reason) {
    return new Problem(
        severity,
        table.origins().of(row),
        table.name(column),
        table.cell(row, column).text(),
        reason);
  }

  public boolean isBadRecord() {
    return severity == Severity.BAD_RECORD;
  }

  /** One line that names the place, the value and the reason. */
  public String describe() {
    String where = place.describe();
    if (!column.isEmpty()) {
      where = TEXTS.get("place.column", where, column);
    }
    if (!value.isEmpty()) {
      where = TEXTS.get("place.value", where, value);
    }
    return where.isEmpty() ? reason : where + ": " + reason;
  }

  /** The problems as a table, to show and to export. */
  public static Table tabulate(List<Problem> problems) {
    Table.Builder table =
        new Table.Builder(TEXTS.get("problems"))
            .add(TEXTS.get("problems.kind"), texts(problems, problem -> problem.severity().label()))
            .add(TEXTS.get("problems.file"), texts(problems, problem -> problem.place().file()))
            .add(TEXTS.get("problems.sheet"), texts(problems, problem -> problem.place().sheet()))
            .add(
                TEXTS.get("problems.row"),
                new NumberColumn(
                    problems.stream()
                        .mapToDouble(problem -> problem.place().row())
                        .map(row -> row == 0 ? Double.NaN : row)
                        .toArray()));
    if (problems.stream().anyMatch(problem -> problem.place().column() > 0)) {
      table.add(TEXTS.get("problems.cell"), texts(problems, problem -> cellOf(problem.place())));
    }
    return table
        .add(TEXTS.get("problems.column"), texts(problems, Problem::column))
        .add(TEXTS.get("problems.value"), texts(problems, Problem::value))
        .add(TEXTS.get("problems.reason"), texts(problems, Problem::reason))
        .build();
  }

  private static Column texts(List<Problem> problems, Function<Problem, String> text) {
    return CodedColumn.of(problems.stream().map(text).map(Cell::ofText).toList());
  }

  private static String cellOf(Place place) {
    return place.column() == 0 ? "" : new CellRef(place.row(), place.column()).toString();
  }
}
