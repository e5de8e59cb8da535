package org.shiftlens.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.pay.rules.RuleTable;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.SlotGuess;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.Reshapers;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/** Finds out which table each file, or each sheet of it, is. */
public final class FileSorter {
  /**
   * A table that is read, and what it looks like.
   *
   * @param version its files as they were just before
   */
  public record Found(Source source, Imported imported, FileVersions version, SlotGuess kind) {
    private Found(Source source, Imported imported, FileVersions version) {
      this(
          source,
          imported,
          version,
          RuleTable.isOne(imported.table())
              ? new SlotGuess(Slot.PAY_RULES, true)
              : SlotGuess.of(imported));
    }

    public Slot guess() {
      return kind.slot();
    }

    private List<String> headers() {
      return imported.table().names();
    }
  }

  private FileSorter() {}

  /** The tables that the files hold for a project. Files of one layout make one table. */
  public static List<Found> find(
      List<Path> files, Project project, @Nullable String password, Progress progress) {
    Map<List<Object>, List<Found>> byLayout = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      Source source = new Source.OnDisk(List.of(files.get(i)), ImportChoices.AUTOMATIC);
      Progress part = progress.part((double) i / files.size(), (i + 1.0) / files.size());
      FileVersions version = FileVersions.of(source);
      Found whole =
          new Found(source, Sources.readAs(Reshapers.ALL, source, password, part), version);
      for (Found found :
          goesByContent(project) ? sheetsOf(whole, password, part) : List.of(whole)) {
        byLayout
            .computeIfAbsent(
                List.of(found.headers(), found.source().choices(), found.guess()),
                same -> new ArrayList<>())
            .add(found);
      }
    }
    return byLayout.values().stream()
        .map(alike -> alike.size() == 1 ? alike.get(0) : joined(alike, password, progress))
        .toList();
  }

  /**
   * Of some slots, that of the table with the same headers, as next month's file has; or else a
   * free one. Empty if the user must say.
   *
   * @param tables those that the project has now
   */
  public static Optional<Slot> obviousSlot(
      Found found, List<Slot> slots, Project project, Function<Slot, Optional<Table>> tables) {
    List<Slot> free = slots.stream().filter(slot -> !project.sources().containsKey(slot)).toList();
    List<Slot> alike =
        slots.stream()
            .filter(
                slot -> tables.apply(slot).map(Table::names).equals(Optional.of(found.headers())))
            .toList();
    if (!goesByContent(project)) {
      List<Slot> candidates =
          !free.isEmpty() ? free.subList(0, 1) : slots.size() == 1 ? slots : alike;
      return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
    }
    // Records and a roster may have the same headers, so what a table is said to be comes first.
    if (found.kind().sure()
        && (alike.contains(found.guess())
            || (free.contains(found.guess())
                && found.guess() != Slot.INPUT
                && found.guess() != Slot.HOLIDAYS))) {
      return Optional.of(found.guess());
    }
    return alike.size() == 1 && (found.kind().sure() || !found.imported().layout().isReshaped())
        ? Optional.of(alike.get(0))
        : Optional.of(found.guess()).filter(slot -> found.kind().sure() && free.contains(slot));
  }

  /** The slots that dropped files may fill. Those of attendance are open to a comparison too. */
  public static List<Slot> slotsFor(Project project) {
    return (goesByContent(project) && project.active() != AnalysisKind.ROSTER
            ? project.withActive(AnalysisKind.ATTENDANCE)
            : project)
        .analysis()
        .slots();
  }

  /**
   * The analysis to show for tables that were placed: attendance if only it has their slots.
   *
   * @param open whether the user has chosen none yet; punches and reshaped sheets then suit
   *     attendance too
   */
  public static AnalysisKind analysisFor(
      Map<Slot, Imported> placed, Project project, boolean open) {
    Imported records = placed.get(Slot.INPUT);
    if (open
        && records == null
        && placed.containsKey(Slot.ROSTER)
        && !project.sources().containsKey(Slot.INPUT)) {
      return AnalysisKind.ROSTER;
    }
    boolean attendance =
        !project.analysis().slots().containsAll(placed.keySet())
            || (open
                && records != null
                && (records.layout().isReshaped()
                    || Guess.records(records.table()).punches() != null));
    return attendance ? AnalysisKind.ATTENDANCE : project.active();
  }

  /** The only sheet that fits a slot, given a trial that left the sheet open. */
  static Optional<Found> sheetFor(
      Slot slot, Source source, Imported trial, @Nullable String password, Progress progress) {
    return sheetsOf(new Found(source, trial, FileVersions.of(source)), password, progress).stream()
        .filter(found -> found.guess() == slot)
        .findFirst();
  }

  private static boolean goesByContent(Project project) {
    return project.analysis().slots().contains(Slot.INPUT);
  }

  /** A workbook gives each sheet that is the only one of its kind; in doubt, its open question. */
  private static List<Found> sheetsOf(Found whole, @Nullable String password, Progress progress) {
    if (!whole.imported().asks(Imported.Topic.SHEET)) {
      return List.of(whole);
    }
    List<Found> sheets = everySheet(whole, password, progress);
    Map<Slot, Long> counts =
        sheets.stream().collect(Collectors.groupingBy(Found::guess, Collectors.counting()));
    Predicate<Found> certain = sheet -> counts.getOrDefault(sheet.guess(), 0L) == 1;
    Optional<Found> doubtful =
        sheets.stream()
            .filter(certain.negate())
            .map(Found::guess)
            .min(Comparator.naturalOrder())
            .map(
                slot ->
                    new Found(
                        whole.source(),
                        whole.imported(),
                        whole.version(),
                        new SlotGuess(slot, true)));
    return sheets.isEmpty()
        ? List.of(whole)
        : Stream.concat(sheets.stream().filter(certain), doubtful.stream()).toList();
  }

  /** Those that hold a table, in the workbook's order. */
  private static List<Found> everySheet(Found whole, @Nullable String password, Progress progress) {
    Source source = whole.source();
    Imported trial = whole.imported();
    List<String> unread =
        trial.sheets().stream().filter(sheet -> !sheet.equals(trial.used().sheet())).toList();
    List<Imported.Question> others =
        trial.questions().stream()
            .filter(question -> question.topic() != Imported.Topic.SHEET)
            .toList();
    return Stream.concat(
            Stream.of(
                new Imported(trial.table(), trial.used(), trial.sheets(), others, trial.layout())),
            new Importer(source.choices(), progress)
                .readSheets(source.files(), unread, password).stream())
        .map(
            sheet ->
                new Found(
                    source.withChoices(source.choices().withSheet(sheet.used().sheet())),
                    sheet,
                    whole.version()))
        .filter(sheet -> !holdsOnlyNotes(sheet))
        .toList();
  }

  /** Whatever fits nothing else is taken for records, even without a day in it. */
  private static boolean holdsOnlyNotes(Found sheet) {
    return sheet.guess() == Slot.INPUT && !Guess.mayHoldRecords(sheet.imported().table());
  }

  private static Found joined(List<Found> alike, @Nullable String password, Progress progress) {
    Source source =
        new Source.OnDisk(
            alike.stream().flatMap(found -> found.source().files().stream()).toList(),
            alike.get(0).source().choices());
    FileVersions version = FileVersions.of(source);
    return new Found(
        source,
        Sources.readAs(Reshapers.ALL, source, password, progress),
        version,
        alike.get(0).kind());
  }
}
