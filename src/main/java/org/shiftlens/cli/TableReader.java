package org.shiftlens.cli;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.PasswordNeeded;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** Reads a project's tables without a window, so that a question is a refusal. */
final class TableReader {
  private static final String PASSWORD_VARIABLE = "SHIFTLENS_PASSWORD";

  private TableReader() {}

  /** All at once, since the start of a read keeps only one core busy. The first refusal counts. */
  static Map<Slot, Table> read(Project project) {
    Map<Slot, CompletableFuture<Table>> reads = new LinkedHashMap<>();
    for (Slot slot : project.analysis().slots()) {
      Source source = project.sources().get(slot);
      if (source != null) {
        reads.put(
            slot,
            CompletableFuture.supplyAsync(
                () -> read(project, source, slot), work -> new Thread(work).start()));
      }
    }
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    reads.forEach((slot, read) -> tables.put(slot, read.join()));
    return tables;
  }

  private static Table read(Project project, Source source, Slot slot) {
    try {
      Imported imported =
          Sources.read(project, source, slot, System.getenv(PASSWORD_VARIABLE), Progress.NONE);
      if (!imported.questions().isEmpty()) {
        throw ImportOptions.refusal(imported.questions().get(0), slot);
      }
      return imported.table();
    } catch (PasswordNeeded e) {
      throw new Refusal(
          e.getMessage()
              + " "
              + Texts.of(TableReader.class).get("answer.password", PASSWORD_VARIABLE),
          e);
    }
  }
}
