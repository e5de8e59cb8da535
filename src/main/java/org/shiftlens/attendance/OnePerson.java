package org.shiftlens.attendance;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.WrongTable;
import org.shiftlens.io.read.layout.SourceName;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.RowSpans;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * A table of records in which no column names anybody is one person's own, who goes by its name.
 */
final class OnePerson {
  /** If a greater share of the records overlap, they are several people's after all. */
  private static final double MOST_OVERLAPPING = 0.25;

  private OnePerson() {}

  /** The step that adds a last column with that name, unless the table seems to have its own. */
  record Name(Inputs inputs) implements Memo.Step<Inputs> {
    @Override
    public Inputs compute(Progress progress) {
      Table input = inputs.get(Slot.INPUT);
      WrongTable.refuseEmpty(input);
      if (!Guess.records(input).person().isEmpty()) {
        return inputs;
      }
      String name = SourceName.ownerOf(input.origins().source());
      Map<Slot, Table> tables = new EnumMap<>(inputs.tables());
      tables.put(
          Slot.INPUT,
          new Table.Builder(input.origins(), input.problems())
              .addAll(input)
              .add(
                  RecordField.PERSON.label(),
                  new CodedColumn(new int[input.rowCount()], List.of(Cell.ofText(name))))
              .build()
              .withMalformedRows(input.malformedRows()));
      return new Inputs(tables, inputs.zone());
    }
  }

  static boolean holds(Workforce workforce) {
    RowSpans records = workforce.sheet().records();
    RowGroups byPerson = workforce.byPerson();
    long overlapping =
        IntStream.range(1, byPerson.start(byPerson.groupCount()))
            .filter(at -> records.isGood(byPerson.row(at)))
            .filter(at -> records.from()[byPerson.row(at)] < records.to()[byPerson.row(at - 1)])
            .count();
    return (double) overlapping <= MOST_OVERLAPPING * records.count();
  }
}
