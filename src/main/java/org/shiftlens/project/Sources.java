package org.shiftlens.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.Guess;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/** Reads sources through the one import path. */
public final class Sources {
  /** The tables that can be told apart by what they hold. */
  public static final List<Slot> RECOGNISED = List.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS);

  private Sources() {}

  /** Where a workbook leaves the sheet open and just one fits the slot, that one is read. */
  public static Imported read(
      Source source, Slot slot, @Nullable String password, Progress progress) {
    Imported imported = readAsChosen(source, password, progress);
    if (!asksForSheet(imported) || !RECOGNISED.contains(slot)) {
      return imported;
    }
    List<Imported> fitting =
        everySheet(source, imported, password, progress).stream()
            .filter(sheet -> Guess.slot(sheet.table()) == slot)
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : imported;
  }

  public static Imported readAsChosen(Source source, @Nullable String password, Progress progress) {
    return source instanceof Source.InProject cells
        ? Importer.readPasted(cells.name(), cells.text(), cells.choices(), progress)
        : Importer.read(source.files(), source.choices(), password, progress);
  }

  public static boolean asksForSheet(Imported imported) {
    return imported.questions().stream()
        .anyMatch(question -> question.topic() == Imported.Topic.SHEET);
  }

  /** The sheets of a workbook that hold a table, given a trial that left the sheet open. */
  public static List<Imported> everySheet(
      Source source, Imported trial, @Nullable String password, Progress progress) {
    List<String> unread =
        trial.sheets().stream().filter(sheet -> !sheet.equals(trial.used().sheet())).toList();
    List<Imported> sheets =
        new ArrayList<>(
            Importer.readSheets(source.files(), unread, source.choices(), password, progress));
    List<Imported.Question> others =
        trial.questions().stream()
            .filter(question -> question.topic() != Imported.Topic.SHEET)
            .toList();
    sheets.add(new Imported(trial.table(), trial.used(), trial.sheets(), others));
    sheets.removeIf(sheet -> holdsOnlyNotes(sheet.table()));
    sheets.sort(Comparator.comparingInt(sheet -> trial.sheets().indexOf(sheet.used().sheet())));
    return sheets;
  }

  /** Whatever fits nothing else is taken for records, even without a time in it. */
  private static boolean holdsOnlyNotes(Table sheet) {
    return sheet.columnCount() <= 2
        && Guess.slot(sheet) == Slot.INPUT
        && Guess.records(sheet).span().from() == null;
  }
}
