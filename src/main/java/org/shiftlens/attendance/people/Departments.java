package org.shiftlens.attendance.people;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * Everybody's department, numbered in order of name. A person has one for the whole period, so that
 * their balance stays whole and no two departments' files hold the same person.
 */
public final class Departments {
  private static final Texts TEXTS = Texts.of(Departments.class);

  /** What a setting calls the people who have none, unless a department has that name. */
  private static final String NONE = "none";

  private final List<String> names;
  private final int[] ofPerson;
  private final List<Problem> notices;

  /** The step that finds them, by columns that have been completed. */
  public record Find(
      Workforce workforce,
      Inputs inputs,
      @Nullable ColumnRef ofStaff,
      @Nullable ColumnRef ofRecords)
      implements Memo.Step<Departments> {
    @Override
    public Departments compute(Progress progress) {
      return new DepartmentReader(this).read();
    }
  }

  /** Takes each person's department, which is empty if they have none. */
  Departments(List<String> named, List<Problem> notices) {
    Map<String, String> spellings = new LinkedHashMap<>();
    List<String> keys = named.stream().map(Names::fold).toList();
    IntStream.range(0, keys.size())
        .forEach(person -> spellings.putIfAbsent(keys.get(person), named.get(person)));
    List<String> sorted =
        spellings.keySet().stream()
            .sorted(Comparator.comparing(String::isEmpty).thenComparing(People::order))
            .toList();
    Map<String, Integer> numbers = new HashMap<>();
    sorted.forEach(key -> numbers.put(key, numbers.size()));
    this.names = sorted.stream().map(spellings::get).toList();
    this.ofPerson = keys.stream().mapToInt(key -> numbers.getOrDefault(key, 0)).toArray();
    this.notices = notices;
  }

  /** Whether anybody has one. */
  public boolean exist() {
    return !names.isEmpty() && !names.get(0).isEmpty();
  }

  /** The people without a department make one too, which comes last. */
  public int count() {
    return names.size();
  }

  public int of(int person) {
    return ofPerson[person];
  }

  /** Empty for the people who have none. */
  public String name(int department) {
    return names.get(department);
  }

  /** The name, or words for having none. */
  public String label(int department) {
    return labelOf(setting(department));
  }

  /** What a setting holds to choose it. */
  public String setting(int department) {
    return name(department).isEmpty() ? NONE : name(department);
  }

  public static String labelOf(String setting) {
    return setting.equals(NONE) ? TEXTS.get("department.none") : setting;
  }

  public BitSet people(int department) {
    return ChosenRows.setOf(
        IntStream.range(0, ofPerson.length).filter(person -> ofPerson[person] == department));
  }

  /** The department that a setting names, in any letter case. Refuses one in which nobody is. */
  public int find(String setting) {
    refuseIfNone();
    int found = indexOf(setting);
    if (found < 0) {
      List<String> all = IntStream.range(0, count()).mapToObj(this::setting).toList();
      throw refusal(TEXTS.get("department.unknown", setting, String.join(", ", all)));
    }
    return found;
  }

  /** The same, or -1. */
  public int indexOf(String setting) {
    return IntStream.range(0, count())
        .filter(each -> Names.fold(setting(each)).equals(Names.fold(setting)))
        .findFirst()
        .orElse(-1);
  }

  public void refuseIfNone() {
    if (!exist()) {
      throw refusal(TEXTS.get("department.noColumn"));
    }
  }

  /** For rows that each belong to a person, or to none if negative. */
  public Column column(int size, IntUnaryOperator personOfRow) {
    int[] codes = new int[size];
    Arrays.setAll(
        codes,
        row -> {
          int person = personOfRow.applyAsInt(row);
          return person < 0 ? names.size() : ofPerson[person];
        });
    return new CodedColumn(
        codes, Stream.concat(names.stream(), Stream.of("")).map(Cell::ofText).toList());
  }

  /** The list with a last column of departments, if there are any. */
  public Table addedTo(Table list, Labelled id, IntUnaryOperator personOfRow) {
    return exist() ? list.with(id, column(list.rowCount(), personOfRow)) : list;
  }

  /** The people who are in several. */
  public List<Problem> notices() {
    return notices;
  }

  private static Refusal refusal(String message) {
    return new SettingIssue(AttendanceField.DEPARTMENT, message).asRefusal();
  }
}
