package org.shiftlens.guess;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Place;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** What stands around a table: its titles and legends, and the names of its sheet and file. */
final class TableNames {
  private static final int TITLE_ROWS = 10;
  private static final Pattern RANGE_OF_TIMES = Pattern.compile("\\d[:.h]?\\d\\d|\\d ?[-–] ?\\d");
  private static final Map<Slot, Term> TERMS =
      Map.of(
          Slot.INPUT,
          Term.RECORD_LIST,
          Slot.ROSTER,
          Term.ROSTER,
          Slot.LEAVE,
          Term.LEAVE_LIST,
          Slot.STAFF,
          Term.STAFF_LIST,
          Slot.HOLIDAYS,
          Term.HOLIDAY_LIST);

  private TableNames() {}

  /**
   * The sheet's name counts before its titles, and these before the name that all its sheets share.
   */
  static Set<Slot> slotsNamedBy(Imported imported) {
    Place source = imported.table().origins().source();
    return Stream.of(
            source.sheet(),
            cells(imported, SheetView.Role.TITLE, TITLE_ROWS).collect(Collectors.joining(" ")),
            source.file())
        .map(TableNames::slotsIn)
        .filter(slots -> !slots.isEmpty())
        .findFirst()
        .orElse(Set.of());
  }

  /** The German word names punches too, so this counts only for a table that has no times. */
  static boolean namesBookings(Imported imported) {
    Place source = imported.table().origins().source();
    return Phrase.of(source.sheet() + " " + source.file()).says(Term.BOOKING_LIST);
  }

  /** Whether a legend gives codes their times. */
  static boolean explainsShifts(Imported imported) {
    return cells(imported, SheetView.Role.LEGEND, Integer.MAX_VALUE)
        .anyMatch(text -> RANGE_OF_TIMES.matcher(text).find());
  }

  private static Set<Slot> slotsIn(String name) {
    Phrase words = Phrase.of(name);
    Set<Slot> slots = EnumSet.noneOf(Slot.class);
    TERMS.forEach(
        (slot, term) -> {
          if (words.says(term)) {
            slots.add(slot);
          }
        });
    // "Staff leave" lists leave.
    if (slots.size() > 1) {
      slots.remove(Slot.STAFF);
    }
    return slots;
  }

  private static Stream<String> cells(Imported imported, SheetView.Role role, int lastRow) {
    return imported.layout().sheets().stream()
        .limit(1)
        .flatMap(
            sheet ->
                IntStream.rangeClosed(1, Math.min(lastRow, sheet.rowCount()))
                    .boxed()
                    .flatMap(
                        row ->
                            IntStream.rangeClosed(1, sheet.columnCount())
                                .filter(column -> sheet.role(row, column) == role)
                                .mapToObj(column -> sheet.text(row, column))));
  }
}
