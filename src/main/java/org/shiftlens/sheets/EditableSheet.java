package org.shiftlens.sheets;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.shiftlens.project.Project;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;

/** A table made ready for editing. */
public sealed interface EditableSheet {
  /**
   * One of the project's tables. An edit puts its cells into the project, and leaves its file
   * alone.
   */
  non-sealed interface OfTable extends EditableSheet {
    /** The project with the columns by which the cells are read in that slot. */
    Project mappedIn(Project project, Slot slot);
  }

  /** A list among the project's settings, whose rows are always complete. */
  non-sealed interface OfList extends EditableSheet {
    /**
     * The change that gives the project these rows.
     *
     * @throws Refusal if one of them is wrong as a whole
     */
    UnaryOperator<Project> saving(Cells cells);
  }

  /** What every sheet has. */
  record Contents(Cells cells, List<SheetField> fields, String trouble, OptionalInt faultyRow) {
    /** The trouble is the first thing that the analyses' own reading of the table refuses. */
    public static Contents of(Cells cells, List<SheetField> fields, Runnable reading) {
      try {
        reading.run();
        return new Contents(cells, List.copyOf(fields), "", OptionalInt.empty());
      } catch (SettingsRefusal refusal) {
        return new Contents(
            cells,
            List.copyOf(fields),
            refusal.issues().get(0).message(),
            IntStream.range(0, cells.size())
                .filter(row -> fields.stream().anyMatch(field -> field.isFaulty(cells.row(row))))
                .findFirst());
      }
    }
  }

  Contents contents();

  default Cells cells() {
    return contents().cells();
  }

  /** The grid's columns, which cover every column of the table. */
  default List<SheetField> fields() {
    return contents().fields();
  }

  /** Why the table stops the run as it is, or empty. */
  default String trouble() {
    return contents().trouble();
  }

  /** The first row with a faulty field, if the table has any trouble. */
  default OptionalInt faultyRow() {
    return contents().faultyRow();
  }
}
