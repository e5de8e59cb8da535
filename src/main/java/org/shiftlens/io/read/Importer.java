package org.shiftlens.io.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.columns.Import;
import org.shiftlens.io.read.csv.CsvRows;
import org.shiftlens.io.read.csv.LineChunks;
import org.shiftlens.io.read.excel.OpenBook;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * Turns files and pasted cells into tables. What a file is follows from its content, never from its
 * name. Every method throws a {@link Refusal} for a source that cannot be used.
 *
 * @param reshapers the layouts that the table may have
 */
public record Importer(ImportChoices choices, List<Reshaper> reshapers, Progress progress) {
  private static final Texts TEXTS = Texts.of(Importer.class);

  public Importer(ImportChoices choices, Progress progress) {
    this(choices, Reshapers.ALL, progress);
  }

  /**
   * Reads files of one layout as one table.
   *
   * @throws PasswordNeeded if a workbook is protected and the password is absent or wrong
   */
  public Imported read(List<Path> files, @Nullable String password) {
    try (OpenBook books = new OpenBook(password)) {
      Imported first = read(sourcesOf(files, choices, books));
      boolean open =
          choices.sheet() == null && choices.headerRow() == null && first.sheets().size() > 1;
      return open ? allSheets(files, books).orElse(first) : first;
    } catch (IOException e) {
      throw unreadable(nameOf(files.get(0)), e);
    }
  }

  /** Reads each of some sheets as a table of its own, and passes over those that hold none. */
  public List<Imported> readSheets(
      List<Path> files, List<String> sheets, @Nullable String password) {
    List<Imported> tables = new ArrayList<>();
    try (OpenBook books = new OpenBook(password)) {
      for (String sheet : sheets) {
        try {
          tables.add(read(sourcesOf(files, choices.withSheet(sheet), books)));
        } catch (Refusal notATable) {
          // A sheet of notes or charts is no candidate. Choosing it by name gives the cause.
        }
      }
    } catch (IOException e) {
      throw unreadable(nameOf(files.get(0)), e);
    }
    return tables;
  }

  /** Reads cells copied from a spreadsheet, or any other separated text. */
  public Imported readPasted(String name, String text) {
    Character chosen = choices.separator();
    Character separator =
        chosen == null && text.indexOf('\t') >= 0 ? Character.valueOf('\t') : chosen;
    return read(List.of(new Pasted(name, text, separator)));
  }

  private Optional<Imported> allSheets(List<Path> files, OpenBook books) {
    List<Import.Source> sheets = new ArrayList<>();
    for (Import.Source file : sourcesOf(files, choices, books)) {
      try (Rows rows = file.open()) {
        sheets.addAll(
            rows.sheets().isEmpty()
                ? List.of(file)
                : rows.sheets().stream().map(file::sheet).toList());
      } catch (IOException e) {
        throw unreadable(file.name(), e);
      }
    }
    return Import.ofSheets(sheets, reshapers, choices, progress);
  }

  private Imported read(List<Import.Source> sources) {
    try {
      return Import.of(sources, reshapers, choices, progress);
    } catch (OutOfMemoryError e) {
      // All that the attempt held is garbage by now, so the open work goes on.
      throw tooLargeForMemory(sources.get(0).name());
    }
  }

  private static List<Import.Source> sourcesOf(
      List<Path> files, ImportChoices choices, OpenBook books) {
    if (files.isEmpty()) {
      throw new Refusal(TEXTS.get("noFiles"));
    }
    Set<Path> distinct = new LinkedHashSet<>();
    for (Path file : files) {
      distinct.add(file.toAbsolutePath().normalize());
    }
    List<Import.Source> sources = new ArrayList<>();
    for (Path file : distinct) {
      sources.add(new FileSource(file, choices, books, distinct.size() > 1));
    }
    return sources;
  }

  public static String nameOf(Path file) {
    return Objects.requireNonNullElse(file.getFileName(), file).toString();
  }

  public static Refusal tooLargeForMemory(String name) {
    return new Refusal(name + ": " + Memory.exhausted());
  }

  public static RuntimeException unreadable(String name, IOException cause) {
    if (Thread.currentThread().isInterrupted()) {
      return new CancellationException();
    }
    String key =
        cause instanceof NoSuchFileException
            ? "missing"
            : cause instanceof FileSystemException ? "locked" : "damaged";
    return new Refusal(TEXTS.get(key, name), cause);
  }

  private record Pasted(String name, String text, @Nullable Character separator)
      implements Import.Source {
    @Override
    public Rows open() throws IOException {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      LineChunks lines =
          new LineChunks(
              name, new ByteArrayInputStream(bytes), StandardCharsets.UTF_8, bytes.length);
      return new CsvRows(new Place(name, "", 0), lines, false, separator);
    }
  }
}
