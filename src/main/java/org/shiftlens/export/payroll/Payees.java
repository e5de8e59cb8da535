package org.shiftlens.export.payroll;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Holders;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.guess.NumberGuess;
import org.shiftlens.records.RowSpans;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;

/** The personnel number and the name of each holder of an account. */
final class Payees {
  record Payee(String number, String name, String label, Set<String> namesSharing) {}

  private final Workforce workforce;
  private final Holders holders;
  private final Table input;
  private final List<ColumnRef> columns;

  /** The number's place among the person columns, or -1. */
  private final int position;

  /** Null unless the numbers are those of the staff table. */
  private final @Nullable Map<Integer, String> ofStaff;

  Payees(Accounts accounts, Workforce workforce, Inputs inputs) {
    this.workforce = workforce;
    this.holders = accounts.holders();
    this.input = inputs.get(Slot.INPUT);
    this.columns = workforce.sheet().recordColumns().person();
    this.position = NumberGuess.among(input, columns).orElse(-1);
    ColumnRef stated = accounts.pay().settings().personnelNumber();
    this.ofStaff =
        stated == null
            ? null
            : read(inputs.get(Slot.STAFF).column(stated), workforce.personOfRow(Slot.STAFF));
  }

  Payee of(int holder) {
    return new Payee(number(holder), name(holder), label(holder), namesSharing(holder));
  }

  /** Empty if they have none. */
  private String number(int holder) {
    if (ofStaff != null) {
      return ofStaff.getOrDefault(holder, "");
    }
    List<String> key = holders.key(holder);
    return position < 0 || key.size() != columns.size() ? "" : Names.trim(key.get(position));
  }

  private String name(int holder) {
    List<String> key = holders.key(holder);
    return IntStream.range(0, key.size())
        .filter(at -> at != position)
        .mapToObj(key::get)
        .filter(part -> !part.isBlank())
        .collect(Collectors.joining(" "));
  }

  /** As the lists name them. */
  String label(int holder) {
    return holders.name(holder);
  }

  /** Whether the number has had several names, which may be one person's or several people's. */
  boolean isRenamed(int holder) {
    return workforce.people().renamed().contains(holder);
  }

  /**
   * The names under which a number has records on one and the same day, as two people would. Empty
   * if it never has.
   */
  private Set<String> namesSharing(int holder) {
    if (!isRenamed(holder)) {
      return Set.of();
    }
    Map<Integer, Map<String, String>> ofDay = new TreeMap<>();

    RowSpans records = workforce.sheet().records();

    for (int record : workforce.byPerson().rowsOf(holder)) {
      int row = workforce.sheet().entries().sourceRow(record);
      String name =
          IntStream.range(0, columns.size())
              .filter(at -> at != position)
              .mapToObj(at -> input.column(columns.get(at)).cell(row).text())
              .collect(Collectors.joining(" "))
              .strip();
      if (!name.isEmpty()) {
        ofDay
            .computeIfAbsent(
                workforce.zone().dayOf(records.from()[record]), none -> new HashMap<>())
            .put(Names.withoutAccents(name), name);
      }
    }
    return ofDay.values().stream()
        .filter(names -> names.size() > 1)
        .flatMap(names -> names.values().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Of a person's several rows, the last that has one. */
  private static Map<Integer, String> read(Column numbers, IntUnaryOperator personOfRow) {
    Map<Integer, String> found = new HashMap<>();
    IntStream.range(0, numbers.size())
        .filter(row -> !numbers.cell(row).isEmpty())
        .forEach(
            row -> found.put(personOfRow.applyAsInt(row), Names.trim(numbers.cell(row).text())));
    return found;
  }
}
