package org.shiftlens.io.read.layout;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;

/** Unpivots the grids of one sheet, seen with their days across. */
final class GridReader {
  private final Sheet source;
  private final SheetCells sheet;
  private final Unfolded table;
  private final boolean down;
  private final @Nullable Recipe recipe;
  private final List<String> titles = new ArrayList<>();
  private @Nullable LocalDate lastDate;
  private Labels labels = Labels.NONE;

  GridReader(Sheet source, SheetCells sheet, boolean down) {
    this.source = source;
    this.sheet = sheet;
    this.table = source.unfolded();
    this.down = down;
    this.recipe = source.choices().recipe();
  }

  void read() {
    DayLine line = recipe == null ? next(0, null) : pointedAt(recipe);
    int done = 0;
    if (down && line != null) {
      SheetCells upright = sheet.turned();
      IntStream.range(0, line.columns()[0])
          .filter(row -> upright.filled(row).length == 1 || !Labels.in(upright, row).isEmpty())
          .forEach(
              row -> {
                titles.add(0, upright.line(row));
                upright.markRest(row, SheetView.Role.TITLE);
              });
    }
    while (line != null) {
      DayLine following = down ? null : next(line.row() + 2, line);
      readTitles(done, line.row());
      done = readGrid(line, following == null ? sheet.rows() : following.row());
      titles.clear();
      line = following;
    }
  }

  private DayLine pointedAt(Recipe pointed) {
    CellRef first = Objects.requireNonNull(pointed.days());
    DayLine line =
        DayLine.in(sheet, rowOf(first), columnOf(first), true, source.choices().dateOrder());
    if (line == null || line.columns()[0] != columnOf(first)) {
      throw new Refusal(
          Texts.of(GridReader.class)
              .get("layout.noDay", sheet.placeOf(rowOf(first), columnOf(first)).describe()));
    }
    return line;
  }

  /** A later line of days is like the first: hours of 7, 8 and 9 beside a name are none. */
  private @Nullable DayLine next(int fromRow, @Nullable DayLine before) {
    for (int row = fromRow; row < sheet.rows(); row++) {
      if (before != null && !mayRepeat(row, before)) {
        continue;
      }
      DayLine line = DayLine.in(sheet, row, 0, false, source.choices().dateOrder());
      if (line == null
          || (line.hasOnlyWeekdays()
              && DayLine.in(sheet, row + 1, line.columns()[0], false, null) != null)) {
        continue;
      }
      if (before != null
          ? line.hasOnlyWeekdays() == before.hasOnlyWeekdays()
          : down || Grids.heads(sheet, line)) {
        return line;
      }
    }
    return null;
  }

  private boolean mayRepeat(int row, DayLine before) {
    String first = sheet.at(row, before.columns()[0]);
    if (before.dates() != null || first.length() > 4) {
      return Dates.whole(first, DateOrder.DMY) != null
          || Dates.whole(first, DateOrder.MDY) != null
          || Dates.day(first) != null;
    }
    return Dates.day(first) != null
        && IntStream.range(0, before.columns()[0])
            .allMatch(
                column -> {
                  String label = sheet.at(row, column);
                  return label.equals(sheet.at(before.row(), column))
                      || (Dates.namesMonth(label)
                          && Dates.namesMonth(sheet.at(before.row(), column)));
                });
  }

  private void readTitles(int fromRow, int endRow) {
    Labels heading = Labels.NONE;
    for (int row = fromRow; row < endRow && !down; row++) {
      if (!table.legend().readEntries(sheet.line(row))) {
        heading = heading.and(Labels.in(sheet, row));
        titles.add(0, sheet.line(row));
        sheet.markRest(row, SheetView.Role.TITLE);
      } else {
        sheet.markRest(row, SheetView.Role.LEGEND);
      }
    }
    labels = heading.isEmpty() ? labels : heading;
  }

  /** Gives the row after the last that it used. */
  private int readGrid(DayLine found, int endRow) {
    DayLine line =
        found.withWeekdaysIn(sheet, found.row() - 1).withWeekdaysIn(sheet, found.row() + 1);
    List<Integer> headers = new ArrayList<>(List.of(line.row()));
    int row = line.row() + 1;
    int partsRow = -1;
    for (;
        row < endRow && row < line.row() + 3 && (namesWeekdays(line, row) || namesParts(line, row));
        row++) {
      partsRow = namesParts(line, row) ? row : partsRow;
      headers.add(row);
    }
    titles.add(
        0,
        IntStream.range(0, line.columns()[0])
            .mapToObj(column -> sheet.at(line.row(), column))
            .collect(Collectors.joining("  ")));
    headers.forEach(header -> sheet.markRest(header, SheetView.Role.USED));
    int peopleColumn = recipe == null || recipe.people() == null ? -1 : columnOf(recipe.people());
    GridBody body =
        new GridBody(source, sheet, line, datesOf(line), headers, partsRow, peopleColumn);
    return body.read(
        recipe != null && isPointedAt(line)
            ? Math.max(row, rowOf(Objects.requireNonNull(recipe.values())))
            : row,
        endRow,
        labels);
  }

  private boolean isPointedAt(DayLine line) {
    return line.row() == rowOf(Objects.requireNonNull(Objects.requireNonNull(recipe).days()));
  }

  private boolean namesWeekdays(DayLine line, int row) {
    boolean initials =
        line.columns().length >= 7
            && IntStream.of(line.columns()).allMatch(column -> sheet.at(row, column).length() == 1)
            && Word.WEEKDAY_INITIALS.spellings().keySet().stream()
                .anyMatch(
                    week ->
                        week.repeat(60)
                            .contains(
                                IntStream.of(line.columns())
                                    .mapToObj(column -> Names.fold(sheet.at(row, column)))
                                    .collect(Collectors.joining())));
    return initials
        || IntStream.of(line.columns())
            .mapToObj(column -> Dates.day(sheet.at(row, column)))
            .allMatch(day -> day != null && day.number() < 0);
  }

  private boolean namesParts(DayLine line, int row) {
    return line.endOf(0) - line.columns()[0] > 1
        && IntStream.of(line.columns())
            .allMatch(column -> sheet.at(row, column).equals(sheet.at(row, line.columns()[0])))
        && IntStream.range(line.columns()[0], line.endOf(0))
            .anyMatch(column -> Part.of(sheet.at(row, column)) != Part.NONE);
  }

  private List<@Nullable LocalDate> datesOf(DayLine line) {
    if (line.dates() != null) {
      return new ArrayList<>(line.dates());
    }
    DateOrder order = source.choices().dateOrder();
    LocalDate goesOn =
        lastDate == null
            ? null
            : lastDate.plusDays(
                line.hasOnlyWeekdays()
                    ? Math.floorMod(
                            line.days().get(0).weekday() - lastDate.getDayOfWeek().ordinal() - 1, 7)
                        + 1
                    : 0);
    Optional<Dates.Start> start =
        Dates.startIn(titles, order)
            .or(
                () ->
                    Optional.ofNullable(goesOn)
                        .map(day -> new Dates.Start(YearMonth.from(day), day.getDayOfMonth())))
            .or(() -> source.start(titles));
    Optional<List<@Nullable LocalDate>> dates =
        start.flatMap(line::datesFrom).or(() -> source.givenStart().flatMap(line::datesFrom));
    if (dates.isEmpty()) {
      table.ask(
          Imported.Topic.MONTH,
          start.isEmpty() ? "layout.noMonth" : "layout.weekdays",
          sheet.placeOf(line.row(), line.columns()[0]).describe(),
          start.map(Dates.Start::month).map(YearMonth::toString).orElse(""));
    }
    // The trial that goes with a question has dates of no meaning.
    List<@Nullable LocalDate> found =
        dates.orElseGet(
            () ->
                IntStream.range(0, line.columns().length)
                    .<@Nullable LocalDate>mapToObj(day -> LocalDate.of(2000, 1, 1).plusDays(day))
                    .toList());
    lastDate =
        dates.isEmpty()
            ? null
            : found.stream().filter(Objects::nonNull).reduce((first, last) -> last).orElse(null);
    return found;
  }

  private int rowOf(CellRef cell) {
    return (down ? cell.column() : cell.row()) - 1;
  }

  private int columnOf(CellRef cell) {
    return (down ? cell.row() : cell.column()) - 1;
  }
}
