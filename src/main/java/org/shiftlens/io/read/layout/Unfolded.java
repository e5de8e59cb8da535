package org.shiftlens.io.read.layout;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Layout;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Origins;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.DateRange;

/**
 * The one table that the sheets of a source become where they are made for people to read.
 * Reshapers add lines to it, and what they doubt or leave out.
 */
public final class Unfolded implements Shape {
  private static final Texts TEXTS = Texts.of(Unfolded.class);
  private static final int CELLS_SHOWN = 5;

  /**
   * A row before its codes are looked up and its times are split.
   *
   * @param cells by the table's columns; rows of one person share them
   * @param day null if the cells are all that it has
   */
  record Line(
      String[] cells, String date, @Nullable DayCell day, Trail trail, int row, int column) {}

  /** Where a person's day was met first, and under which number. */
  private record Met(Place sheet, String number) {}

  private final Map<String, Integer> columnOfName = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<Line> lines = new ArrayList<>();
  private final List<SheetCells> sheets = new ArrayList<>();
  private final List<Imported.Question> questions = new ArrayList<>();
  private final Notices notices = new Notices();
  private final CodeLegend legend = new CodeLegend();
  private final Map<String, DayCell> dayOfText = new HashMap<>();
  private final Map<List<String>, Met> met = new HashMap<>();
  private final Set<List<String>> people = new HashSet<>();
  private final Set<String> dates = new HashSet<>();
  private final BitSet codeColumns = new BitSet();
  private @Nullable String nameless;
  private @Nullable LineRows rows;
  private boolean clashes;
  private boolean statesHours;
  private double listedMinutes;

  /** The column of a name, which is added if it is new. */
  public int column(String name) {
    return column(Names.fold(name), name);
  }

  /** The column that plays a part, whatever a later sheet calls it. */
  public int column(String part, String name) {
    Integer known = columnOfName.get(part);
    if (known != null) {
      return known;
    }
    int column =
        columnOfName.computeIfAbsent(
            Names.fold(name),
            folded -> {
              names.add(name);
              return names.size() - 1;
            });
    columnOfName.put(part, column);
    return column;
  }

  public int column(SuppliedHeader header) {
    return column(header.text());
  }

  /** Equal texts give the same object. */
  public DayCell dayOf(String text) {
    return dayOfText.computeIfAbsent(text, each -> DayText.read(each, false));
  }

  Map<String, String> spelledCodes() {
    return legend.spelled();
  }

  public LegendReader legends() {
    return new LegendReader(legend);
  }

  /** A row's cells, with one more. */
  public static String[] with(String[] cells, int column, String text) {
    String[] more = Arrays.copyOf(cells, Math.max(cells.length, column + 1));
    Arrays.fill(more, cells.length, more.length, "");
    more[column] = text;
    return more;
  }

  /** A row's cells, with the person whom labels name. */
  public String[] with(String[] cells, Labels labels) {
    String[] numbered =
        labels.number().isEmpty()
            ? cells
            : with(cells, column(SuppliedHeader.NUMBER), labels.number());
    return labels.name().isEmpty()
        ? numbered
        : with(numbered, column(SuppliedHeader.NAME), labels.name());
  }

  /** So that the person's columns come first. */
  public void addColumnsOf(Labels labels) {
    if (!labels.number().isEmpty()) {
      column(SuppliedHeader.NUMBER);
    }
    if (labels.number().isEmpty() || !labels.name().isEmpty()) {
      column(SuppliedHeader.NAME);
    }
  }

  /**
   * For sheets that name nobody and nothing: they are all one person's, who goes by the first file.
   */
  String nameless(Place sheet) {
    nameless = Objects.requireNonNullElse(nameless, SourceName.stemOf(sheet));
    return nameless;
  }

  public void add(String[] cells, String date, @Nullable DayCell day, Trail trail, CellRef cell) {
    lines.add(new Line(cells, date, day, trail, cell.row(), cell.column()));
  }

  /** Notes who has a day on which sheet. Two sheets with the same are no parts of one table. */
  public void meet(Labels person, String date, Place sheet) {
    String number = Names.fold(person.number());
    String name = Names.fold(person.name());
    people.add(List.of(number, name));
    dates.add(date);
    Met before =
        sheet.sheet().isEmpty() || date.isEmpty()
            ? null
            : met.putIfAbsent(
                List.of(name.isEmpty() ? number : name, date), new Met(sheet, number));
    clashes |=
        before != null
            && !before.sheet().equals(sheet)
            && before.sheet().file().equals(sheet.file())
            && (number.isEmpty() || before.number().isEmpty() || number.equals(before.number()));
  }

  /** A list's column in which the legend's codes for leave may stand. */
  public void mayHoldCodes(int column) {
    codeColumns.set(column);
  }

  /** A list's cells, with the legend's words in the place of its codes. */
  private String[] explained(String[] cells) {
    String[] words = cells;
    for (int column = codeColumns.nextSetBit(0);
        column >= 0 && column < cells.length;
        column = codeColumns.nextSetBit(column + 1)) {
      if (CodeLegend.mayBeCode(cells[column])
          && legend.of(cells[column]) instanceof DayCell.Code word) {
        words = with(words, column, word.code());
        words =
            word.share() < 1
                ? with(words, column(SuppliedHeader.DAYS), Double.toString(word.share()))
                : words;
      }
    }
    return words;
  }

  /** The sheet says that its numbers are hours, however small they are. */
  public void statesHours() {
    statesHours = true;
  }

  /** Counts work that stays in a list's own columns. */
  public void countWork(double minutes) {
    listedMinutes += minutes;
  }

  public void notice(Problem problem) {
    notices.add(() -> problem);
  }

  void notice(Place place, String value, String key, Object... arguments) {
    notices.add(() -> Problem.notice(place, "", value, TEXTS.get(key, arguments)));
  }

  public void ask(Imported.Topic topic, String key, Object... arguments) {
    if (questions.stream().noneMatch(asked -> asked.topic() == topic)) {
      questions.add(new Imported.Question(topic, TEXTS.get(key, arguments)));
    }
  }

  /**
   * Reads the legends among what is left of a sheet, and lists the rest. Work in it is asked about.
   */
  public void finish(SheetCells sheet) {
    sheets.add(sheet);
    for (int row = 0; row < sheet.rows(); row++) {
      legends().readOpenCells(sheet, row);
      int[] open = sheet.open(row);
      List<String> texts = sheet.texts(row, open);
      if (texts.stream().allMatch(text -> text.matches("0[0:.,]*"))) {
        sheet.markRest(row, SheetView.Role.SUM);
      } else {
        notice(
            sheet.placeOf(row, open[0]),
            texts.stream().limit(CELLS_SHOWN).collect(Collectors.joining(" | ")),
            "layout.unused");
        if (mayBeWork(texts)) {
          ask(Imported.Topic.LAYOUT, "layout.more", sheet.placeOf(row, open[0]).describe());
        }
      }
    }
  }

  /**
   * Takes only the legends of a sheet beside those that hold the table.
   *
   * @param expected whether the user chose another sheet, or its name says that it is no part
   */
  public void passOver(Sheet sheet, boolean expected) {
    SheetCells cells = SheetCells.topOf(sheet);
    long days =
        sheet.head().rows().stream()
            .filter(
                row ->
                    row.count(kind -> kind == CellKind.DATE) > 0 || Dates.isNumbered(row.cell(0)))
            .filter(row -> mayBeWork(List.of(row.cells())))
            .count();
    if (days < 2) {
      legends().readOpenCells(cells);
    }
    boolean explains =
        IntStream.range(0, cells.rows())
            .anyMatch(row -> cells.open(row).length < cells.filled(row).length);
    if (explains || !expected) {
      sheets.add(cells);
    }
    if (!explains && !expected) {
      notice(sheet.place(), "", "layout.otherSheet");
      if (days > 0) {
        ask(Imported.Topic.LAYOUT, "layout.more", sheet.place().describe());
      }
    }
  }

  /** Whether some code has no meaning yet. */
  public boolean lacksLegend() {
    return dayOfText.values().stream()
        .anyMatch(day -> day instanceof DayCell.Code code && legend.of(code.code()) == null);
  }

  public boolean sheetsClash() {
    return clashes;
  }

  @Override
  public List<Imported.Question> questions() {
    return questions;
  }

  @Override
  public List<Problem> notices() {
    return notices.list();
  }

  /** Settles the columns. Nothing may be added afterwards. */
  public void close(Place source) {
    lines.replaceAll(
        line ->
            line.day() != null
                ? line
                : new Line(
                    explained(line.cells()),
                    line.date(),
                    null,
                    line.trail(),
                    line.row(),
                    line.column()));
    rows = new LineRows(this, lines, source);
  }

  Readings readingsOf(Set<DayCell> days) {
    return new Readings(days, dayOfText, legend, statesHours);
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public LineRows rows() {
    return Objects.requireNonNull(rows);
  }

  /** Known once the rows are read. */
  public Origins origins() {
    return rows().origins();
  }

  /** Known once the rows are read. */
  public Layout layout(DateOrder order) {
    List<LocalDate> days =
        Stream.concat(dates.stream(), rows().dates().stream())
            .map(text -> Dates.whole(text, order))
            .filter(Objects::nonNull)
            .sorted()
            .toList();
    DateRange range = days.isEmpty() ? null : new DateRange(days.get(0), days.get(days.size() - 1));
    return new Layout(
        List.copyOf(sheets),
        new Layout.Summary(
            people.size(),
            range,
            Duration.ofMinutes(Math.round(listedMinutes + rows().minutes()))));
  }

  /** A range, or two times that are not nought. */
  private static boolean mayBeWork(List<String> texts) {
    return texts.stream()
            .filter(text -> !text.isEmpty() && CellKind.of(text) != CellKind.DATE)
            .flatMap(text -> DayText.read(text, false).times().stream())
            .filter(time -> time.minutes() > 0)
            .count()
        > 1;
  }
}
