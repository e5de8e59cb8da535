package org.shiftlens.io.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The rows of the chosen sheet of a workbook. */
final class SheetRows implements Rows {
  private static final Texts TEXTS = Texts.of(SheetRows.class);

  private final Book book;
  private final Book.Cursor cursor;
  private final Place place;
  private final List<String> sheets;
  private final boolean doubtful;
  private int rowsBefore;
  private boolean ended;

  private SheetRows(Book book, String file, @Nullable String chosen, boolean anyOnlySheet)
      throws IOException {
    this.book = book;
    sheets = filledSheets(book);
    Optional<Book.Tab> named = Optional.ofNullable(chosen).flatMap(name -> tab(book, name));
    if (chosen != null && named.isEmpty() && !(anyOnlySheet && sheets.size() == 1)) {
      throw new Refusal(TEXTS.get("noSuchSheet", file, chosen, String.join(", ", sheets)));
    }
    if (named.isEmpty() && sheets.isEmpty()) {
      throw new Refusal(TEXTS.get("empty", file));
    }
    Book.Tab tab = named.or(() -> tab(book, sheets.get(0))).orElseThrow();
    doubtful = chosen == null && sheets.size() > 1;
    place = new Place(file, tab.name(), 0);
    cursor = book.open(tab);
  }

  /** Takes over the book, and closes it. */
  static Rows open(Book book, String file, @Nullable String chosen, boolean anyOnlySheet)
      throws IOException {
    try {
      return new SheetRows(book, file, chosen, anyOnlySheet);
    } catch (IOException | RuntimeException e) {
      book.close();
      throw e;
    }
  }

  static List<String> filledSheets(Book book) throws IOException {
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

  private static Optional<Book.Tab> tab(Book book, String name) {
    return book.tabs().stream()
        .filter(tab -> tab.name().equals(name))
        .findFirst()
        .or(
            () ->
                book.tabs().stream()
                    .filter(tab -> Names.fold(tab.name()).equals(Names.fold(name)))
                    .findFirst());
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public ImportChoices used() {
    return ImportChoices.AUTOMATIC.withSheet(place.sheet());
  }

  @Override
  public @Nullable Batch next() throws IOException {
    RowList batch = new RowList();
    while (!ended && !batch.isFull()) {
      String[] cells = cursor.next();
      if (cells == null) {
        ended = true;
      } else {
        batch.add(cursor.number() - 1 - rowsBefore, cells);
      }
    }
    rowsBefore += batch.rowCount();
    return batch.isEmpty() ? null : batch;
  }

  @Override
  public double share() {
    return cursor.share();
  }

  @Override
  public List<Merge> merges() {
    return cursor.merges();
  }

  @Override
  public List<String> sheets() {
    return sheets;
  }

  @Override
  public List<Imported.Question> questions() {
    return doubtful
        ? List.of(
            new Imported.Question(
                Imported.Topic.SHEET,
                TEXTS.get("whichSheet", place.file(), String.join(", ", sheets))))
        : List.of();
  }

  @Override
  public void close() throws IOException {
    try (book) {
      cursor.close();
    }
  }
}
