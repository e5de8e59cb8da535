package org.shiftlens.records.punches;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.RowSpans;
import org.shiftlens.schedule.NameList;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/**
 * Finds the column of a log that says in or out. Codes count only where the punches bear them out.
 */
final class DirectionSearch {
  private static final Texts TEXTS = Texts.of(DirectionSearch.class);
  private static final int MOST_VALUES = 12;
  private static final int MOST_ANSWERS = 4;

  /** Shifts that last longer than this on average are more likely the rests between them. */
  private static final long LONGEST_USUAL_SHIFT = 14 * Millis.HOUR;

  private final RowSpans punches;
  private final Table table;
  private final RecordColumns columns;
  private final PunchLog log;
  private final RowGroups byPerson;

  /** How the punches run if they have these directions. */
  private static final class Course {
    int steps;
    int changes;
    int startingIn;
    int startingOut;
    int shifts;
    long worked;
    long rested;

    boolean alternates() {
      return 3 * changes >= 2 * steps;
    }

    /**
     * Some clocks write 1 for in. Then people seem to start by going out, and to work while they
     * rest.
     */
    boolean isTheRightWayRound() {
      return (startingIn >= startingOut && worked <= shifts * LONGEST_USUAL_SHIFT)
          || (shifts > 0 && worked < rested);
    }
  }

  DirectionSearch(RowSpans punches, RecordColumns columns, RowGroups byPerson) {
    this.punches = punches;
    this.table = punches.table();
    this.columns = columns;
    this.log = Objects.requireNonNull(columns.punches());
    this.byPerson = byPerson;
  }

  /**
   * @throws SettingsRefusal if a column seems to say in and out, and the punches do not tell how
   */
  Directions find() {
    List<String> ins = NameList.of(log.inValues());
    ColumnRef chosen = log.direction();
    if (chosen != null) {
      if (Automatic.isNone(chosen, table)) {
        return Directions.none(List.of());
      }
      Directions read = Directions.read(table, chosen, ins);
      return ins.isEmpty() && isCoded(read) && !courseOf(read).isTheRightWayRound()
          ? ask(chosen)
          : read;
    }
    List<ColumnRef> candidates = candidates();
    for (ColumnRef column : candidates) {
      Directions read = Directions.read(table, column, ins);
      if (read.column() != null && (!ins.isEmpty() || !isCoded(read))) {
        return read;
      }
    }
    if (!ins.isEmpty() && table.rowCount() > 0) {
      throw new SettingIssue(RecordField.IN_VALUES, TEXTS.get("inValuesNowhere", log.inValues()))
          .asRefusal();
    }
    for (ColumnRef column : candidates) {
      Directions read = Directions.read(table, column, List.of());
      if (read.column() != null) {
        Course course = courseOf(read);
        if (isNamed(column) || (course.alternates() && course.steps > 2)) {
          return course.alternates() && course.isTheRightWayRound() ? read : ask(column);
        }
      } else if (isNamed(column) && alternatesBetweenTwoCodes(column)) {
        return ask(column);
      }
    }
    return Directions.none(List.of());
  }

  /** Columns of a few values that nothing else uses, those first whose headers suggest it. */
  private List<ColumnRef> candidates() {
    Set<Integer> used =
        Stream.of(columns.person(), columns.identifiers(), Automatic.namedIn(columns.usedSpan()))
            .flatMap(List::stream)
            .map(ref -> ref.indexIn(table))
            .collect(Collectors.toSet());
    return IntStream.range(0, table.columnCount())
        .filter(
            index ->
                !used.contains(index)
                    && table.column(index) instanceof CodedColumn coded
                    && coded.values().size() <= MOST_VALUES)
        .mapToObj(index -> new ColumnRef(table.name(index)))
        .sorted(Comparator.comparing(column -> !isNamed(column)))
        .toList();
  }

  private boolean alternatesBetweenTwoCodes(ColumnRef column) {
    List<String> values = valuesOf(column);
    return values.size() == 2
        && courseOf(Directions.read(table, column, List.of(Names.fold(values.get(0)))))
            .alternates();
  }

  private Course courseOf(Directions directions) {
    Course course = new Course();
    for (int person = 0; person < byPerson.groupCount(); person++) {
      int before = -1;
      for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
        int row = byPerson.row(at);
        if (punches.isGood(row) && directions.of(row) != Direction.UNKNOWN) {
          step(course, directions, before, row);
          before = row;
        }
      }
    }
    return course;
  }

  private void step(Course course, Directions directions, int before, int row) {
    boolean in = directions.of(row) == Direction.IN;
    if (before < 0) {
      course.startingIn += in ? 1 : 0;
      course.startingOut += in ? 0 : 1;
      return;
    }
    long length = Math.min(Millis.DAY, punches.from()[row] - punches.from()[before]);
    boolean changes = directions.of(before) != directions.of(row);
    course.steps += changes || length > log.repeatWithin().toMillis() ? 1 : 0;
    if (changes) {
      course.changes++;
      course.shifts += in ? 0 : 1;
      course.worked += in ? 0 : length;
      course.rested += in ? length : 0;
    }
  }

  private Directions ask(ColumnRef column) {
    List<String> values = valuesOf(column);
    List<Answer> answers = new ArrayList<>();
    List<String> usual = Directions.read(table, column, List.of()).inValues();
    Stream.concat(
            usual.size() > 1 ? Stream.of(String.join(",", usual)) : Stream.empty(), values.stream())
        .limit(MOST_ANSWERS)
        .forEach(
            ins ->
                answers.add(
                    new Answer(
                        TEXTS.get("ask.direction.in", ins),
                        ins,
                        new Answer.Change<>(
                            PunchLog.class, old -> old.withDirection(column, ins)))));
    answers.add(Answer.without(PunchLog.class, PunchLog::direction));
    throw new SettingIssue(
            RecordField.IN_VALUES,
            TEXTS.get("ask.direction", column.name(), String.join(", ", values)),
            answers)
        .asRefusal();
  }

  private List<String> valuesOf(ColumnRef ref) {
    CodedColumn column = table.column(ref).coded();
    return IntStream.of(column.codes())
        .distinct()
        .mapToObj(code -> column.values().get(code).text())
        .filter(text -> !text.isEmpty())
        .sorted()
        .toList();
  }

  private static boolean isCoded(Directions directions) {
    return directions.inValues().stream()
        .anyMatch(value -> Direction.ofWord(value) == Direction.UNKNOWN);
  }

  private static boolean isNamed(ColumnRef column) {
    Phrase header = Phrase.of(column.name());
    return header.says(Term.DIRECTION) || (header.says(Term.START) && header.says(Term.END));
  }
}
