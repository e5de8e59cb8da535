package org.shiftlens.io.read.layout;

import java.io.IOException;
import java.util.List;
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
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.NumberedWeeks;
import org.shiftlens.io.read.layout.days.Start;
import org.shiftlens.table.Place;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Term;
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
  private @Nullable Labels owner;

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

  /**
   * Whether its name says that it is no part of a table of several sheets: an overview, a template,
   * the holidays.
   */
  public boolean isAside() {
    return Phrase.of(place().sheet()).says(Term.ASIDE_SHEET, Term.HOLIDAY_LIST, Term.LEGEND);
  }

  /** Whether it only sums up or explains the other sheets, and so is nobody's choice. */
  public boolean isOverview() {
    return Phrase.of(place().sheet()).says(Term.ASIDE_SHEET) && !holdsTable();
  }

  /** Whether it has more than notes or a legend. */
  public boolean holdsTable() {
    return head.rows().stream()
            .anyMatch(
                row ->
                    row.count(kind -> kind == CellKind.DATE) > 0
                        && row.filled() > 1
                        && !row.cell(0).endsWith(":"))
        || head.rows().get(0).filled() > 6
        || head.rows().stream()
                .filter(
                    row ->
                        row.count(CellKind::isMoment) > 0
                            && row.cell(0).length() > 2
                            && row.filled() > 2)
                .count()
            > 1;
  }

  /** The table that all sheets of the source are unfolded into. */
  public Unfolded unfolded() {
    return unfolded;
  }

  /** Whether other sheets or files make one table with it. */
  public boolean isOneOfSeveral() {
    return oneOfSeveral;
  }

  public Progress progress() {
    return progress;
  }

  /** The person whom the name of the sheet or the file names. */
  public Labels owner() {
    if (owner == null) {
      String name = SourceName.personIn(place(), rows.sheets());
      owner = new Labels("", name.isEmpty() ? unfolded.nameless(place()) : name, List.of());
    }
    return owner;
  }

  /**
   * Whether titles or the sheet's name give one week its dates, and no day from which a schedule
   * holds.
   */
  public boolean namesWeek(List<String> titles) {
    List<String> texts =
        Stream.concat(titles.stream(), Stream.of(place().sheet()))
            .filter(title -> !Phrase.of(title).says(Term.VALIDITY))
            .toList();
    return NumberedWeeks.in(texts).isPresent()
        || texts.stream()
            .anyMatch(
                title ->
                    Start.allIn(List.of(title), choices.dateOrder()).stream()
                        .anyMatch(
                            start ->
                                start.day() > 0
                                    && (Phrase.of(title)
                                            .says(
                                                Term.ROTATION,
                                                Term.COUNTER,
                                                Term.STARTING,
                                                Term.ENDING)
                                        || Dates.NUMERIC.matcher(title).results().count() > 1
                                        || title.matches(".*\\d.* [-–] .*\\d.*"))));
  }

  /** Separated text has a fixed number of cells a row; a workbook's sheet has not. */
  public boolean isSeparated() {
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
