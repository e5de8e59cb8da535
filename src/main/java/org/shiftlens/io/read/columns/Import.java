package org.shiftlens.io.read.columns;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.Layout;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.lists.HeaderSearch;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Place;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.UnixTimes;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** One reading of some sources as one table. */
public final class Import {
  private static final Texts TEXTS = Texts.of(Import.class);
  private static final double READING_SHARE = 0.9;

  /** A file or a text, which can be read more than once. */
  public interface Source {
    String name();

    Rows open() throws IOException;

    /** Another sheet of the same workbook. */
    default Source sheet(String name) {
      return this;
    }
  }

  private final List<Reshaper> reshapers;
  private final ImportChoices choices;
  private final DateOrder presumed;
  private final RawTable table = new RawTable();
  private final List<Imported.Question> questions = new ArrayList<>();
  private final Set<Character> usualMarks = new HashSet<>();

  /** For each column of the assembled table, the rows that show only the time of a date-time. */
  private final List<BitSet> hiddenDates = new ArrayList<>();

  private final Unfolded unfolded = new Unfolded();
  private final List<SheetView> tops = new ArrayList<>();

  /** That of the first sheet. The others follow it, if it unfolded that. */
  private @Nullable Reshaper reshaper;

  private boolean isUnfolded;

  private @Nullable Place firstPlace;

  private ImportChoices found = ImportChoices.AUTOMATIC;
  private List<String> sheets = List.of();
  private @Nullable Integer headerRow;

  private Import(List<Reshaper> reshapers, ImportChoices choices, DateOrder presumed) {
    this.reshapers = reshapers;
    this.choices = choices;
    this.presumed = presumed;
  }

  /** Date-times are read day first until one proves otherwise; then reading starts again. */
  public static Imported of(
      List<Source> sources, List<Reshaper> reshapers, ImportChoices choices, Progress progress) {
    DateOrder chosen = choices.dateOrder();
    Imported first =
        new Import(reshapers, choices, chosen != null ? chosen : DateOrder.DMY)
            .read(sources, progress);
    return first != null
        ? first
        : Objects.requireNonNull(
            new Import(reshapers, choices, DateOrder.MDY).read(sources, progress));
  }

  /**
   * Reads the sheets of a workbook as one table, if they are made for people to read and the others
   * are notes or legends. Empty if they are no parts of one.
   */
  public static Optional<Imported> ofSheets(
      List<Source> sheets, List<Reshaper> reshapers, ImportChoices choices, Progress progress) {
    Import reading =
        new Import(
            reshapers, choices, Objects.requireNonNullElse(choices.dateOrder(), DateOrder.DMY));
    List<Source> parts = new ArrayList<>();
    int tables = 0;
    List<Source> plain = new ArrayList<>();
    for (int index = 0; index < sheets.size() && (tables < 2 || !parts.isEmpty()); index++) {
      Progress part =
          progress.part(
              READING_SHARE * index / sheets.size(), READING_SHARE * (index + 1) / sheets.size());
      try (Rows rows = sheets.get(index).open()) {
        Sheet sheet = new Sheet(rows, choices, reading.unfolded, true, part);
        Reshaper best =
            reading.reshaper != null && reading.reshaper.sureness(sheet) > 0
                ? reading.reshaper
                : surest(reshapers, sheet);
        if (best instanceof HeaderSearch || sheet.isAside()) {
          reading.unfolded.passOver(sheet, sheet.isAside());
          tables += sheet.holdsTable() && !sheet.isAside() ? 1 : 0;
          if (!sheet.isOverview()) {
            plain.add(sheets.get(index));
          }
        } else if (reading.reshaper != null && reading.reshaper != best) {
          return Optional.empty();
        } else {
          reading.add(rows, sheet, best, part);
          parts.add(sheets.get(index));
        }
      } catch (IOException e) {
        throw Importer.unreadable(sheets.get(index).name(), e);
      }
    }
    if (parts.isEmpty() && plain.size() == 1 && tables == 1) {
      return Optional.of(of(plain, reshapers, choices, progress));
    }
    if (parts.isEmpty() || (parts.size() == 1 && tables > 0) || reading.unfolded.sheetsClash()) {
      return Optional.empty();
    }
    if (parts.size() == 1) {
      return Optional.of(of(parts, reshapers, choices, progress));
    }
    reading.found = reading.found.withSheet(null);
    return Optional.ofNullable(reading.finish(progress.part(READING_SHARE, 1)));
  }

  private static Reshaper surest(List<Reshaper> reshapers, Sheet sheet) {
    Reshaper best = reshapers.get(0);
    double surest = 0;
    for (int at = 0; at < reshapers.size() && surest < Reshaper.CERTAIN; at++) {
      double sureness = reshapers.get(at).sureness(sheet);
      if (sureness > surest) {
        best = reshapers.get(at);
        surest = sureness;
      }
    }
    return best;
  }

  /** Null if the presumed order is wrong. */
  private @Nullable Imported read(List<Source> sources, Progress progress) {
    double share = READING_SHARE / sources.size();
    for (int index = 0; index < sources.size(); index++) {
      progress.report(index * share);
      add(
          sources.get(index),
          sources.size() > 1,
          progress.part(index * share, (index + 1) * share));
      if (refutes(table.evidence())) {
        return null;
      }
    }
    return finish(progress.part(READING_SHARE, 1));
  }

  private boolean refutes(OrderEvidence evidence) {
    return choices.dateOrder() == null
        && presumed == DateOrder.DMY
        && evidence.likeliest() == DateOrder.MDY;
  }

  private void add(Source source, boolean oneOfSeveral, Progress progress) {
    try (Rows rows = source.open()) {
      Sheet sheet = new Sheet(rows, choices, unfolded, oneOfSeveral, progress);
      add(rows, sheet, reshaper != null ? reshaper : surest(reshapers, sheet), progress);
      for (String name : rows.sheets()) {
        if (isUnfolded && !name.equals(rows.place().sheet()) && unfolded.lacksLegend()) {
          try (Rows other = source.sheet(name).open()) {
            unfolded.passOver(new Sheet(other, choices, unfolded, true, Progress.NONE), true);
          }
        }
      }
    } catch (IOException e) {
      throw Importer.unreadable(source.name(), e);
    }
  }

  private void add(Rows rows, Sheet sheet, Reshaper chosen, Progress progress) throws IOException {
    Shape shape = chosen.reshape(sheet);
    reshaper = chosen;
    isUnfolded = shape instanceof Unfolded;
    boolean first = headerRow == null;
    if (first) {
      firstPlace = rows.place();
      headerRow = shape.start().headerRow();
      sheets = rows.sheets();
    }
    usualMarks.add(Objects.equals(rows.used().separator(), ';') ? ',' : '.');
    rows.questions().forEach(this::ask);
    table.problems().addNotices(rows.notices());
    if (!isUnfolded) {
      tops.add(sheet.top(shape.start().headerRow()));
      read(rows.place(), shape, progress);
    }
    found = first ? rows.used() : found;
  }

  private void read(Place place, Shape shape, Progress progress) throws IOException {
    shape.questions().forEach(this::ask);
    table.problems().addNotices(shape.notices());
    new SourceReader(place, shape, table, choices, presumed)
        .read(() -> refutes(table.evidence()), progress);
  }

  private void readUnfolded(Progress progress) {
    Place place = Objects.requireNonNull(firstPlace);
    unfolded.close(place);
    try {
      read(place, unfolded, progress);
    } catch (IOException e) {
      throw Importer.unreadable(place.file(), e);
    }
  }

  private void ask(Imported.Question question) {
    boolean answered = question.topic() == Imported.Topic.LAYOUT && choices.accepted();
    if (!answered && questions.stream().noneMatch(asked -> asked.topic() == question.topic())) {
      questions.add(question);
    }
  }

  private @Nullable Imported finish(Progress progress) {

    if (isUnfolded) {
      readUnfolded(progress.part(0, 0.3));
    }
    Table texts = assemble(progress.part(0.3, 0.5));
    OrderEvidence evidence = new OrderEvidence();
    evidence.addAll(table.evidence());
    for (int column = 0; column < texts.columnCount(); column++) {
      evidence.addAll(Typing.evidenceOf(texts.column(column)));
    }
    if (evidence.isOpen()) {
      evidence.addAll(
          OrderEvidence.ofTitles(isUnfolded ? unfolded.layout(presumed).sheets() : tops));
    }
    boolean stampsDependOnOrder = table.evidence().matters();
    if (stampsDependOnOrder && refutes(evidence)) {
      return null;
    }
    DateOrder order =
        choices.dateOrder() != null || stampsDependOnOrder ? presumed : evidence.likeliest();
    if (choices.dateOrder() == null) {
      evidence.question(table.source()).ifPresent(this::ask);
    }

    Map<Integer, ColumnType> chosenTypes = chosenTypes(texts);
    Typing typing = new Typing(order, usualMarks);

    Map<ColumnRef, ColumnType> types = new HashMap<>();
    Typing.Typed[] results = new Typing.Typed[texts.columnCount()];
    new Chunks(results.length, 1)
        .run(
            progress.part(0.5, 1),
            (column, from, to) ->
                results[column] = typing.type(texts.column(column), chosenTypes.get(column)));
    dropStaleDates(texts, results, chosenTypes);
    if (texts.rowCount() == 0 && !table.source().isCalendar()) {
      table.problems().addNotice(table.source(), "", TEXTS.get("onlyHeader"));
    }
    Table.Builder typed =
        new Table.Builder(
            isUnfolded ? unfolded.origins() : table.origins(),
            table.problems().list(table.source()));
    for (int column = 0; column < results.length; column++) {
      Typing.Typed result = results[column];
      typed.add(texts.name(column), result.column());
      types.put(new ColumnRef(texts.name(column)), result.type());
    }
    progress.report(1);
    ImportChoices used =
        new ImportChoices(
            found.sheet(),
            isUnfolded ? null : headerRow,
            found.separator(),
            found.encoding(),
            evidence.matters() ? order : null,
            types);
    Table read =
        typed.build().withMalformedRows(table.problems().malformedRows(found.separator(), order));
    return new Imported(
        read,
        used,
        sheets,
        List.copyOf(questions),
        isUnfolded ? unfolded.layout(order) : new Layout(tops, null));
  }

  /**
   * The table with its cells still as text, less the columns that have neither name nor content.
   */
  private Table assemble(Progress progress) {
    List<RawColumn> raw = table.columns();
    Column[] columns = new Column[raw.size()];
    new Chunks(raw.size(), 1)
        .run(
            progress,
            (column, from, to) -> columns[column] = raw.get(column).finish(table.rowCount()));
    Table.Builder texts = new Table.Builder(table.source().file());
    int position = 0;
    for (int column = 0; column < columns.length; column++) {
      String name = raw.get(column).name();
      boolean empty =
          columns[column] instanceof CodedColumn coded
              && coded.values().stream().allMatch(Cell::isEmpty);
      // Without a header, columns are known by position, and an empty one may be Sunday's flag.
      if (!name.isEmpty() || !empty || Objects.equals(headerRow, ImportChoices.NO_HEADER)) {
        position++;
        hiddenDates.add(raw.get(column).hiddenDates());
        texts.add(name.isEmpty() ? SuppliedHeader.numbered(position) : name, columns[column]);
      }
    }
    return texts.build();
  }

  /** A column that the user wants as date-times or as text keeps them. */
  private void dropStaleDates(
      Table texts, Typing.Typed[] results, Map<Integer, ColumnType> chosen) {
    if (hiddenDates.stream().allMatch(BitSet::isEmpty)) {
      return;
    }
    Table.Builder typed = new Table.Builder("");
    for (int column = 0; column < results.length; column++) {
      typed.add(texts.name(column), results[column].column());
    }
    HiddenDates hidden = new HiddenDates(typed.build(), hiddenDates);
    OptionalInt day = hidden.contradicted();
    for (int column = 0; day.isPresent() && column < results.length; column++) {
      if (hidden.hides(column) && chosen.getOrDefault(column, ColumnType.TIME) == ColumnType.TIME) {
        results[column] = new Typing.Typed(hidden.asShown(column), ColumnType.TIME);
        table
            .problems()
            .addNotice(
                table.source(),
                texts.name(column),
                TEXTS.get("staleDates", texts.name(day.getAsInt())));
      }
    }
  }

  private Map<Integer, ColumnType> chosenTypes(Table texts) {
    Map<Integer, ColumnType> chosen = new HashMap<>();
    choices.columnTypes().entrySet().stream()
        .sorted(Comparator.comparing(choice -> choice.getKey().name()))
        .forEach(
            choice -> {
              int column = choice.getKey().indexIn(texts);
              if (column < 0) {
                table
                    .problems()
                    .addNotice(table.source(), choice.getKey().name(), TEXTS.get("noSuchColumn"));
              }
              chosen.put(column, choice.getValue());
            });
    for (int column = 0; column < texts.columnCount(); column++) {
      if (UnixTimes.fill(texts, column)) {
        chosen.putIfAbsent(column, ColumnType.DATE_TIME);
      }
    }
    return chosen;
  }
}
