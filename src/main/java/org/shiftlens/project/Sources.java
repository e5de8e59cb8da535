package org.shiftlens.project;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.io.read.Reshapers;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.work.Progress;

/** Reads sources through the one import path. */
public final class Sources {
  /** The tables that can be told apart by what they hold. */
  private static final List<Slot> RECOGNISED =
      List.of(
          Slot.INPUT,
          Slot.INTERVALS,
          Slot.HOLIDAYS,
          Slot.LEAVE,
          Slot.STAFF,
          Slot.ROSTER,
          Slot.SHIFTS,
          Slot.DEMAND,
          Slot.BOOKINGS,
          Slot.PAY_RULES);

  private static final Set<Slot> NEVER_RESHAPED = Set.of(Slot.INTERVALS, Slot.HOLIDAYS);

  private Sources() {}

  /** Whether a table that was read before its slot was known must be read again for it. */
  public static boolean hasOwnReading(Slot slot) {
    return slot == Slot.STAFF || NEVER_RESHAPED.contains(slot);
  }

  /** Where a workbook leaves the sheet open and just one fits the slot, that one is read. */
  public static Imported read(
      Source saved, Slot slot, @Nullable String password, Progress progress) {
    Slot kind = slot == Slot.PROPOSED_ROSTER ? Slot.ROSTER : slot;
    Source checked = GivenMonth.checked(saved);
    Recipe recipe = checked.choices().recipe();
    Source source =
        NEVER_RESHAPED.contains(slot) && recipe == null
            ? checked.withChoices(checked.choices().withRecipe(Recipe.PLAIN))
            : checked;
    // Cells that the user has pointed at need the layout of grids.
    List<Reshaper> layouts =
        slot == Slot.STAFF && (recipe == null || recipe.isPlain())
            ? Reshapers.OF_CONTRACTS
            : Reshapers.ALL;
    Imported trial = readAs(layouts, source, password, progress);
    if (!trial.asks(Imported.Topic.SHEET) || !RECOGNISED.contains(kind)) {
      return trial;
    }
    return FileSorter.sheetFor(kind, source, trial, password, progress)
        .map(
            sheet ->
                slot == Slot.STAFF
                    ? readAs(layouts, sheet.source(), password, progress)
                    : sheet.imported())
        .orElse(trial);
  }

  /**
   * The same for a project. If it names columns that the sheet has only as it stands, it is not
   * reshaped.
   */
  public static Imported read(
      Project project, Source source, Slot slot, @Nullable String password, Progress progress) {
    Imported found = read(source, slot, password, progress);
    if (!found.layout().isReshaped() || source.choices().recipe() != null) {
      return found;
    }
    List<ColumnRef> named =
        slot == Slot.CHECKED
            ? Automatic.namedIn(project.timeliness())
            : project.analysis().settings().stream()
                .map(Declared::declaration)
                .filter(each -> each.slot() == slot)
                .flatMap(each -> each.columns(project).stream())
                .filter(column -> !column.equals(Automatic.NONE))
                .toList();
    if (found.table().hasAll(named)) {
      return found;
    }
    Imported plain =
        read(
            source.withChoices(source.choices().withRecipe(Recipe.PLAIN)),
            slot,
            password,
            progress);
    return plain.table().hasAll(named) ? plain : found;
  }

  static Imported readAs(
      List<Reshaper> layouts, Source source, @Nullable String password, Progress progress) {
    Importer importer = new Importer(source.choices(), layouts, progress);
    return source instanceof Source.InProject cells
        ? importer.readPasted(cells.name(), cells.text())
        : importer.read(source.files(), password);
  }
}
