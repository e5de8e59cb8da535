package org.shiftlens.io.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.columns.Import;
import org.shiftlens.io.read.csv.CsvRows;
import org.shiftlens.io.read.csv.LineChunks;
import org.shiftlens.io.read.excel.OpenBook;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memory;
import org.shiftlens.work.Progress;

/**
 * Turns files and pasted cells into tables. What a file is follows from its content, never from its
 * name. Every method throws a {@link Refusal} for a source that cannot be used.
 */
public final class Importer {
  private static final Texts TEXTS = Texts.of(Importer.class);

  private Importer() {}

  /**
   * Reads files of one layout as one table.
   *
   * @throws PasswordNeeded if a workbook is protected and the password is absent or wrong
   */
  public static Imported read(
      List<Path> files, ImportChoices choices, @Nullable String password, Progress progress) {
    return withBooks(
        files,
        password,
        books -> {
          Imported first = read(files, choices, books, progress);
          boolean open =
              choices.sheet() == null && choices.headerRow() == null && first.sheets().size() > 1;
          return open ? allSheets(files, choices, books, progress).orElse(first) : first;
        });
  }

  private static Optional<Imported> allSheets(
      List<Path> files, ImportChoices choices, OpenBook books, Progress progress) {
    List<Import.Source> sheets = new ArrayList<>();
    for (Path file :
        files.stream().map(each -> each.toAbsolutePath().normalize()).distinct().toList()) {
      try (Rows rows = new FileSource(file, choices, books, true).open()) {
        (rows.sheets().isEmpty()
                ? Collections.<@Nullable String>singletonList(null)
                : rows.sheets())
            .forEach(
                sheet -> sheets.add(new FileSource(file, choices.withSheet(sheet), books, false)));
      } catch (IOException e) {
        throw unreadable(nameOf(file), e);
      }
    }
    return Import.ofSheets(sheets, Reshapers.ALL, choices, progress);
  }

  /** Reads each of some sheets as a table of its own, and passes over those that hold none. */
  public static List<Imported> readSheets(
      List<Path> files,
      List<String> sheets,
      ImportChoices choices,
      @Nullable String password,
      Progress progress) {
    return withBooks(
        files,
        password,
        books -> {
          List<Imported> tables = new ArrayList<>();
          for (String sheet : sheets) {
            try {
              tables.add(read(files, choices.withSheet(sheet), books, progress));
            } catch (Refusal notATable) {
              // A sheet of notes or charts is no candidate. Choosing it by name gives the cause.
            }
          }
          return tables;
        });
  }

  private static <T> T withBooks(
      List<Path> files, @Nullable String password, Function<OpenBook, T> reading) {
    if (files.isEmpty()) {
      throw new Refusal(TEXTS.get("noFiles"));
    }
    try (OpenBook books = new OpenBook(password)) {
      return reading.apply(books);
    } catch (IOException e) {
      throw unreadable(nameOf(files.get(0)), e);
    }
  }

  private static Imported read(
      List<Path> files, ImportChoices choices, OpenBook books, Progress progress) {
    List<Path> distinct =
        files.stream().map(file -> file.toAbsolutePath().normalize()).distinct().toList();
    List<Import.Source> sources = new ArrayList<>();
    for (Path file : distinct) {
      sources.add(new FileSource(file, choices, books, distinct.size() > 1));
    }
    return read(sources, choices, progress);
  }

  /** Reads cells copied from a spreadsheet, or any other separated text. */
  public static Imported readPasted(
      String name, String text, ImportChoices choices, Progress progress) {
    Character chosen = choices.separator();
    Character separator =
        chosen == null && text.indexOf('\t') >= 0 ? Character.valueOf('\t') : chosen;
    return read(List.of(new Pasted(name, text, separator)), choices, progress);
  }

  private static Imported read(
      List<Import.Source> sources, ImportChoices choices, Progress progress) {
    try {
      return Import.of(sources, Reshapers.ALL, choices, progress);
    } catch (OutOfMemoryError e) {
      // All that the attempt held is garbage by now, so the open work goes on.
      throw tooLargeForMemory(sources.get(0).name());
    }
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
