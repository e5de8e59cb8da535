package org.shiftlens.io.read.excel;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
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
    return of(file, () -> Books.open(file, zipped, password));
  }

  /** A web page's tables as sheets. Unless the encoding is chosen, the page may know better. */
  public Contents ofPage(Path file, Charset encoding, boolean chosen) throws IOException {
    return of(
        file,
        () -> HtmlReader.read(file, chosen ? encoding : HtmlReader.charsetOf(file, encoding)));
  }

  private interface Opener {
    Book open() throws IOException;
  }

  private Contents of(Path file, Opener opener) throws IOException {
    if (latest == null || !latest.file().equals(file)) {
      close();
      Book book = opener.open();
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
