package org.shiftlens.io.read.layout;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Batches;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.RowList;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** The cells of a sheet or a text as they stand. Looking at their top takes no rows away. */
public final class Sheet implements Batches {
  private static final Texts TEXTS = Texts.of(Sheet.class);

  private final Rows rows;
  private final ImportChoices choices;
  private final Head head;
  private final Unfolded unfolded;
  private final boolean oneOfSeveral;
  private final Progress progress;
  private Rows.@Nullable Batch top;

  /** Refuses one that is empty or too wide. */
  public Sheet(
      Rows rows, ImportChoices choices, Unfolded unfolded, boolean oneOfSeveral, Progress progress)
      throws IOException {
    this.unfolded = unfolded;
    this.oneOfSeveral = oneOfSeveral;
    this.progress = progress;
    this.rows = rows;
    this.choices = choices;
    top = rows.next();
    head = Head.of(top != null ? top : new RowList());
    if (head.rows().isEmpty()) {
      throw new Refusal(TEXTS.get("empty", rows.place().describe()));
    }
    if (head.rows().stream().anyMatch(row -> row.kinds().size() > Limits.COLUMNS)) {
      throw new Refusal(Remark.TOO_MANY_COLUMNS.about(rows.place(), new String[0]).describe());
    }
  }

  /** The file and sheet. */
  public Place place() {
    return rows.place();
  }

  /** What the user has settled. */
  public ImportChoices choices() {
    return choices;
  }

  /** It has a row. */
  public Head head() {
    return head;
  }

  /** Its top, as a plain table uses it. */
  public SheetView top(int firstRow) {
    SheetCells cells = SheetCells.topOf(this);
    IntStream.range(0, cells.rows())
        .forEach(
            row ->
                cells.markRest(
                    row, row + 1 < firstRow ? SheetView.Role.TITLE : SheetView.Role.USED));
    return cells;
  }

  /** The table that all sheets of the source are unfolded into. */
  Unfolded unfolded() {
    return unfolded;
  }

  /** Whether other sheets or files make one table with it. */
  boolean isOneOfSeveral() {
    return oneOfSeveral;
  }

  Progress progress() {
    return progress;
  }

  /** Where its days begin: by these titles, its own name, its file's, or the user's word. */
  Optional<Dates.Start> start(List<String> titles) {
    return Dates.startIn(
            Stream.concat(
                    titles.stream(),
                    Stream.of(place().sheet(), place().file().replaceFirst("\\.\\w+$", "")))
                .toList(),
            choices.dateOrder())
        .or(this::givenStart);
  }

  Optional<Dates.Start> givenStart() {
    return Optional.ofNullable(choices.month()).map(month -> new Dates.Start(month, 0));
  }

  /** Separated text has a fixed number of cells a row; a workbook's sheet has not. */
  boolean isSeparated() {
    return rows.used().separator() != null;
  }

  @Override
  public Rows.@Nullable Batch next() throws IOException {
    Rows.Batch batch = top != null ? top : rows.next();
    top = null;
    return batch;
  }

  @Override
  public double share() {
    return rows.share();
  }

  @Override
  public List<Rows.Merge> merges() {
    return rows.merges();
  }

  @Override
  public CellSet hiddenDates() {
    return rows.hiddenDates();
  }
}
