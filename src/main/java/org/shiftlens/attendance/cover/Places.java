package org.shiftlens.attendance.cover;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.DemandField;
import org.shiftlens.guess.DemandGuess;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;

/**
 * For which of a demand's groups somebody works: that of the shift's or the record's own row, else
 * of the staff table, else their most frequent one.
 */
public final class Places {
  private static final int UNKNOWN = -1;

  private final Demand demand;
  private final Workforce workforce;
  private final Map<Slot, int[]> groupOfRow = new EnumMap<>(Slot.class);
  private final int[] usual;

  Places(Demand demand, Inputs inputs, Workforce workforce) {
    this.demand = demand;
    this.workforce = workforce;
    usual = new int[workforce.people().count()];
    Arrays.fill(usual, UNKNOWN);
    Column identifier = demand.identifier();
    if (identifier == null) {
      return;
    }
    for (Slot slot : List.of(Slot.ROSTER, Slot.STAFF, Slot.INPUT, Slot.INTERVALS)) {
      Table table =
          slot == Slot.INPUT
              ? workforce.sheet().records().table()
              : slot == Slot.INTERVALS
                  ? workforce.sheet().schedule().rows().table()
                  : inputs.find(slot);
      if (table != null) {
        DemandGuess.sharing(identifier, table)
            .ifPresent(column -> groupOfRow.put(slot, groupsIn(table.column(column).coded())));
      }
    }
    findUsual(Slot.ROSTER);
    findUsual(Slot.STAFF);
    findUsual(Slot.INPUT);
  }

  /** Refuses a demand by group if no table says who is in which. */
  public void refuseIfUnknown() {
    if (demand.identifier() != null && groupOfRow.isEmpty()) {
      throw new SettingIssue(
              DemandField.DEMAND_ID, Texts.of(Places.class).get("noPlaces", demand.title()))
          .asRefusal();
    }
  }

  /** Of an occurrence, by the row that plans it. */
  public int planned(int person, int day, int planRow) {
    int ofSchedule = workforce.sheet().schedule().rows().count();
    int own =
        planRow < ofSchedule ? of(Slot.INTERVALS, planRow) : of(Slot.ROSTER, planRow - ofSchedule);
    return own != UNKNOWN ? own : usual(person, day);
  }

  /** Of a record that is loaded. One that names no group is worked where it was planned. */
  public int present(int person, PersonTime time, int record) {
    int own = of(Slot.INPUT, time.records().tag(record));
    PlannedTime plan = time.plan();
    int shift = plan.firstEndingAfter(time.from(record));
    return own != UNKNOWN
        ? own
        : planned(
            person,
            time.dayOfRecord(record),
            shift < plan.size() && plan.from(shift) < time.to(record) ? plan.row(shift) : -1);
  }

  public int usual(int person, int day) {
    int own =
        groupOfRow.containsKey(Slot.STAFF)
            ? of(Slot.STAFF, workforce.plans().staffRowOn(person, day))
            : UNKNOWN;
    return own != UNKNOWN
        ? own
        : usual[person] != UNKNOWN ? usual[person] : demand.groups().size() - 1;
  }

  private int of(Slot slot, int row) {
    int[] groups = groupOfRow.get(slot);
    return groups == null || row < 0 ? UNKNOWN : groups[row];
  }

  private int[] groupsIn(CodedColumn column) {
    int[] ofCode =
        column.values().stream()
            .mapToInt(cell -> cell.isEmpty() ? UNKNOWN : demand.groupOf(cell.text()))
            .toArray();
    return IntStream.of(column.codes()).map(code -> ofCode[code]).toArray();
  }

  private void findUsual(Slot slot) {
    int[] groups = groupOfRow.get(slot);
    if (groups == null) {
      return;
    }
    RowGroups byPerson =
        slot == Slot.INPUT
            ? workforce.byPerson()
            : RowGroups.of(groups.length, workforce.personOfRow(slot), usual.length);
    for (int person = 0; person < usual.length; person++) {
      if (usual[person] == UNKNOWN) {
        Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
        int most = 0;
        for (int row : byPerson.rowsOf(person)) {
          if (groups[row] != UNKNOWN && counts.addTo(groups[row], 1) == most) {
            most++;
            usual[person] = groups[row];
          }
        }
      }
    }
  }
}
