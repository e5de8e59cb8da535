package org.shiftlens.io.read.layout;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Batches;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Layout;
import org.shiftlens.io.read.RowList;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Origins;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

/** The one table that the sheets of a source become where they are made for people to read. */
public final class Unfolded implements Shape {
  private static final Texts TEXTS = Texts.of(Unfolded.class);

  /**
   * A row before its codes are looked up.
   *
   * @param cells by the table's columns; rows of one person share them
   * @param day null if the cells are all that it has
   */
  private record Line(
      String[] cells,
      String date,
      @Nullable DayCell day,
      String unpaid,
      Trail trail,
      int row,
      int column) {}

  private final Map<String, Integer> columnOfName = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<Line> lines = new ArrayList<>();
  private final List<SheetCells> sheets = new ArrayList<>();
  private final List<Imported.Question> questions = new ArrayList<>();
  private final Notices notices = new Notices();
  private final Legend legend = new Legend();
  private final Map<String, DayCell> dayOfText = new HashMap<>();
  private final Map<String, Place> sheetOfDay = new HashMap<>();
  private final Set<String> people = new HashSet<>();
  private final Origins.Builder origins = new Origins.Builder();
  private final Deque<RowList> batches = new ArrayDeque<>();
  private boolean clashes;
  private int rowCount;
  private long minutes;

  /** The column of a name, which is added if it is new. */
  int column(String name) {
    return columnOfName.computeIfAbsent(
        Names.fold(name),
        folded -> {
          names.add(name);
          return names.size() - 1;
        });
  }

  int column(SuppliedHeader header) {
    return column(header.text());
  }

  DayCell dayOf(String text) {
    return dayOfText.computeIfAbsent(text, DayCell::of);
  }

  Legend legend() {
    return legend;
  }

  /** A row's cells, from values by column. */
  static String[] cells(Map<Integer, String> values) {
    String[] cells =
        new String[values.keySet().stream().mapToInt(column -> column + 1).max().orElse(0)];
    Arrays.setAll(cells, column -> values.getOrDefault(column, ""));
    return cells;
  }

  void put(Labels labels, Map<Integer, String> values) {
    if (!labels.number().isEmpty()) {
      values.put(column(SuppliedHeader.NUMBER), labels.number());
    }
    if (!labels.name().isEmpty()) {
      values.put(column(SuppliedHeader.NAME), labels.name());
    }
  }

  void add(
      String[] cells,
      String date,
      @Nullable DayCell day,
      String unpaid,
      Trail trail,
      CellRef cell) {
    lines.add(new Line(cells, date, day, unpaid, trail, cell.row(), cell.column()));
  }

  /** Notes who has a day on which sheet. Two sheets with the same are no parts of one table. */
  void note(String person, String date, Place sheet) {
    people.add(Names.fold(person));
    Place before = sheetOfDay.putIfAbsent(Names.fold(person) + "\t" + date, sheet);
    clashes |= before != null && !before.equals(sheet) && before.file().equals(sheet.file());
  }

  void notice(Place place, String value, String key, Object... arguments) {
    notices.add(
        () -> new Problem(Problem.Severity.NOTICE, place, "", value, TEXTS.get(key, arguments)));
  }

  void ask(Imported.Topic topic, String key, Object... arguments) {
    questions.add(new Imported.Question(topic, TEXTS.get(key, arguments)));
  }

  /**
   * Reads the legends among what is left of a sheet, and lists the rest. Work in it is asked about.
   */
  void finish(SheetCells sheet, boolean pointed) {
    sheets.add(sheet);
    legend.readOpenCells(sheet);
    for (int row = 0; row < sheet.rows(); row++) {
      int line = row;
      int[] open =
          IntStream.of(sheet.filled(row)).filter(column -> sheet.isOpen(line, column)).toArray();
      if (open.length > 0) {
        notice(
            sheet.placeOf(row, open[0]),
            IntStream.of(open)
                .limit(5)
                .mapToObj(column -> sheet.at(line, column))
                .collect(Collectors.joining(" | ")),
            "layout.unused");
        if (!pointed
            && IntStream.of(open).map(column -> dayOf(sheet.at(line, column)).times().size()).sum()
                > 1) {
          ask(Imported.Topic.LAYOUT, "layout.more", sheet.placeOf(row, open[0]).describe());
        }
      }
    }
  }

  /** For a sheet of notes beside those that hold the table. */
  public void passOver(Sheet sheet) {
    SheetCells cells = SheetCells.topOf(sheet);
    legend.readOpenCells(cells);
    sheets.add(cells);
    if (IntStream.range(0, cells.rows())
        .allMatch(
            row -> IntStream.of(cells.filled(row)).allMatch(column -> cells.isOpen(row, column)))) {
      notice(sheet.place(), "", "layout.otherSheet");
    }
  }

  public boolean sheetsClash() {
    return clashes;
  }

  public List<Imported.Question> questions() {
    return questions;
  }

  public List<Problem> notices() {
    return notices.list();
  }

  /** Looks the codes up and makes the rows. Nothing may be added afterwards. */
  public Layout close(Place source, Progress progress) {
    origins.startRun(0, source);
    boolean anyDays = lines.stream().anyMatch(line -> line.day() != null);
    int date =
        anyDays || lines.isEmpty() || lines.stream().anyMatch(line -> !line.date().isEmpty())
            ? column(SuppliedHeader.DATE)
            : -1;
    int from = anyDays ? column(SuppliedHeader.FROM) : -1;
    int to = anyDays ? column(SuppliedHeader.TO) : -1;
    Map<SuppliedHeader, Integer> further = new EnumMap<>(SuppliedHeader.class);
    ToIntFunction<SuppliedHeader> columnOf =
        header -> further.computeIfAbsent(header, this::column);
    String[] clocks =
        IntStream.rangeClosed(0, 48 * 60).mapToObj(DayCell::spell).toArray(String[]::new);
    Set<String> dates = new HashSet<>();
    for (int at = 0; at < lines.size(); at++) {
      if (at % 65_536 == 0) {
        progress.report((double) at / lines.size());
      }
      Line line = lines.get(at);
      DayCell written = Objects.requireNonNullElse(line.day(), DayCell.EMPTY);
      Legend.Meaning meaning = written.code().isEmpty() ? null : legend.of(written.code());
      DayCell day =
          meaning == null || (written.half() && meaning.day().hasPairs()) ? written : meaning.day();
      String unpaid =
          meaning == null || !line.unpaid().isEmpty() ? line.unpaid() : meaning.unpaid();
      boolean hours = day.times().isEmpty() && day.minutes() > 0;
      int code = day.code().isEmpty() ? -1 : columnOf.applyAsInt(SuppliedHeader.CODE);
      int share = written.half() ? columnOf.applyAsInt(SuppliedHeader.DAYS) : -1;
      int length = hours ? columnOf.applyAsInt(SuppliedHeader.HOURS) : -1;
      int pause = unpaid.isEmpty() ? -1 : columnOf.applyAsInt(SuppliedHeader.BREAK);
      int note = day.note().isEmpty() ? -1 : columnOf.applyAsInt(SuppliedHeader.NOTE);
      minutes +=
          day.times().size() == 1 ? 0 : day.length() - (day.hasPairs() ? breakMinutes(unpaid) : 0);
      dates.add(line.date());
      for (int first = 0; first == 0 || first < day.times().size(); first += 2) {
        String[] cells = Arrays.copyOf(line.cells(), names.size());
        Arrays.fill(cells, line.cells().length, cells.length, "");
        set(cells, date, line.date());
        set(cells, from, first < day.times().size() ? clocks[day.times().get(first)] : "");
        set(cells, to, first + 1 < day.times().size() ? clocks[day.times().get(first + 1)] : "");
        set(cells, code, day.code());
        set(cells, share, "0.5");
        set(cells, length, hours ? clocks[day.minutes()] : "");
        set(cells, pause, first == 0 ? unpaid : "");
        set(cells, note, day.note());
        emit(cells, line);
      }
    }
    lines.clear();
    List<LocalDate> days =
        dates.stream()
            .map(text -> Dates.whole(text, DateOrder.DMY))
            .filter(Objects::nonNull)
            .sorted()
            .toList();
    return new Layout(
        List.copyOf(sheets),
        new Layout.Summary(
            people.size(),
            days.isEmpty() ? null : new DateRange(days.get(0), days.get(days.size() - 1)),
            Duration.ofMinutes(minutes)));
  }

  /** Says so if none of a sheet's own totals is ours. */
  void compare(long ours, List<String> totals, Place place) {
    List<Double> stated = new ArrayList<>();
    for (String total : totals) {
      Matcher clock = Pattern.compile("(\\d+):(\\d\\d)(?::\\d\\d)?").matcher(total);
      stated.add(
          clock.matches()
              ? 60.0 * Long.parseLong(clock.group(1)) + Long.parseLong(clock.group(2))
              : 60 * NumberText.parseUngrouped(total));
    }
    if (stated.stream().anyMatch(each -> each > 0)
        && stated.stream().noneMatch(each -> Math.abs(each - (double) ours) <= 1)) {
      notice(
          place,
          String.join(" | ", totals),
          "layout.differs",
          DisplayText.hoursAndMinutes(ours * Millis.MINUTE));
    }
  }

  /** Counts work that stays in a list's own columns. */
  void countWork(int length) {
    minutes += length;
  }

  /** Plain numbers above 4 are minutes. */
  int breakMinutes(String text) {
    return text.matches("[5-9]|\\d{2,3}")
        ? Integer.parseInt(text)
        : text.isEmpty() ? 0 : dayOf(text).minutes();
  }

  public Origins origins() {
    return origins.build();
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public Batches rows() {
    return batches::poll;
  }

  private void emit(String[] cells, Line line) {
    if (batches.isEmpty() || batches.getLast().isFull()) {
      batches.add(new RowList());
    }
    batches.getLast().add(batches.getLast().rowCount(), cells);
    origins.add(rowCount++, line.trail(), line.row(), line.column());
  }

  private static void set(String[] cells, int column, String text) {
    if (column >= 0 && !text.isEmpty()) {
      cells[column] = text;
    }
  }
}
