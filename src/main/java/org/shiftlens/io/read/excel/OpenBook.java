package org.shiftlens.io.read.excel;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the latest workbook open, since opening it takes longer with each sheet that it has. */
public final class OpenBook implements Closeable {
  /** A workbook, with its visible sheets that hold anything. */
  public record Contents(Path file, Book book, List<String> filledSheets) {}

  private final @Nullable String password;
  private @Nullable Contents latest;

  public OpenBook(@Nullable String password) {
    this.password = password;
  }

  /** Closes any other workbook. */
  public Contents of(Path file, boolean zipped) throws IOException {
    if (latest == null || !latest.file().equals(file)) {
      close();
      Book book = Books.open(file, zipped, password);
      try {
        latest = new Contents(file, book, filledSheets(book));
      } catch (IOException | RuntimeException e) {
        book.close();
        throw e;
      }
    }
    return latest;
  }

  @Override
  public void close() throws IOException {
    Contents closing = latest;
    latest = null;
    if (closing != null) {
      closing.book().close();
    }
  }

  private static List<String> filledSheets(Book book) throws IOException {
    List<String> filled = new ArrayList<>();
    for (Book.Tab tab : book.tabs()) {
      if (tab.visible()) {
        try (Book.Cursor cursor = book.open(tab)) {
          if (cursor.next() != null) {
            filled.add(tab.name());
          }
        }
      }
    }
    return List.copyOf(filled);
  }
}
