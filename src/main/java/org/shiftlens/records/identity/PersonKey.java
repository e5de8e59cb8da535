package org.shiftlens.records.identity;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/**
 * Which of the person columns say who somebody is, and which only label them.
 *
 * @param labels the positions of names beside a personnel number; none without a number
 */
public record PersonKey(List<Integer> keys, List<Integer> labels) {
  public static PersonKey of(Table table, List<ColumnRef> columns) {
    List<Integer> all = IntStream.range(0, columns.size()).boxed().toList();
    List<Integer> labels = new ArrayList<>();
    boolean numbered = false;
    for (int position = 0; columns.size() > 1 && position < columns.size(); position++) {
      int index = columns.get(position).indexIn(table);
      Phrase header = table.header(index);
      if (header.says(Term.NUMBER)
          || (header.says(Term.PERSON) && holdsNumbers(table.column(index)))) {
        numbered = true;
      } else if (header.says(Term.NAME, Term.NAME_PART, Term.PERSON)) {
        labels.add(position);
      }
    }
    return numbered
        ? new PersonKey(
            all.stream().filter(position -> !labels.contains(position)).toList(),
            List.copyOf(labels))
        : new PersonKey(all, List.of());
  }

  private static boolean holdsNumbers(Column column) {
    return column.coded().values().stream()
        .allMatch(cell -> cell.isEmpty() || cell.text().chars().anyMatch(Character::isDigit));
  }
}
