package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.RowList;
import org.shiftlens.io.read.Rows;
import org.shiftlens.project.Merge;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The rows of the chosen sheet of a workbook. */
public final class SheetRows implements Rows {
  private static final Texts TEXTS = Texts.of(SheetRows.class);
  private static final int MOST_NAMED = 40;

  private final Book.Cursor cursor;
  private final Place place;
  private final List<String> sheets;
  private final boolean doubtful;
  private int rowsBefore;
  private boolean ended;

  public SheetRows(
      OpenBook.Contents contents, String file, @Nullable String chosen, boolean anyOnlySheet)
      throws IOException {
    Book book = contents.book();
    sheets = contents.filledSheets();
    Optional<Book.Tab> named = Optional.ofNullable(chosen).flatMap(name -> tab(book, name));
    if (chosen != null && named.isEmpty() && !(anyOnlySheet && sheets.size() == 1)) {
      throw new Refusal(TEXTS.get("noSuchSheet", file, chosen, listed(sheets)));
    }
    if (named.isEmpty() && sheets.isEmpty()) {
      throw new Refusal(TEXTS.get("empty", file));
    }
    Book.Tab tab = named.or(() -> tab(book, sheets.get(0))).orElseThrow();
    doubtful = chosen == null && sheets.size() > 1;
    place = new Place(file, tab.name(), 0);
    cursor = book.open(tab);
  }

  private static String listed(List<String> names) {
    return names.size() <= MOST_NAMED
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, MOST_NAMED)) + ", …";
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
  public CellSet hiddenDates() {
    return cursor.hiddenDates();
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
                Imported.Topic.SHEET, TEXTS.get("whichSheet", place.file(), listed(sheets))))
        : List.of();
  }

  @Override
  public void close() throws IOException {
    cursor.close();
  }
}
