package org.shiftlens.ui.pay;

import atlantafx.base.theme.Styles;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Total;
import org.shiftlens.analysis.Totals;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.attendance.totals.Heading;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.PayRow;
import org.shiftlens.export.payroll.Payroll;
import org.shiftlens.query.ColumnFilter;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.results.TotalsBar;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** The list of pay with its totals, and the chosen figure's reasons and timeline. */
final class HoursView extends StackPane {
  private static final Texts TEXTS = Texts.of(HoursView.class);

  private final Workspace workspace;
  private final GridView grid;
  private final TotalsBar totals;
  private final ReasonPanel reasons;
  private final Chooser<Optional<YearMonth>> month =
      new Chooser<>(
          "pay-month",
          AccountHeading.MONTH.label(),
          chosen -> chosen.map(DisplayText::month).orElse(TEXTS.get("allMonths")));
  private final Tasks.Worker adder;
  private @Nullable Shown shown;

  /** The figure that stays chosen from one result to the next. */
  private @Nullable PayRow chosen;

  private record Shown(Listings listings, Table table, List<PayRow> rows, List<YearMonth> months) {
    static Shown of(AttendanceOutcome outcome, Progress progress) {
      Listings listings = outcome.listings();
      Table table = listings.get(ListBy.PAY, progress).table();
      List<PayRow> rows = listings.payRows(Progress.NONE);
      return new Shown(
          listings, table, rows, rows.stream().map(PayRow::month).distinct().sorted().toList());
    }

    String monthColumn() {
      return table.name(table.indexOf(AccountHeading.MONTH));
    }
  }

  HoursView(Workspace workspace) {
    this.workspace = workspace;
    Services services = workspace.services();
    grid = new GridView(services, "pay-grid", ListBy.PAY.label());
    totals = new TotalsBar(services, "pay-totals");
    reasons = new ReasonPanel(workspace);
    adder = services.tasks().newWorker();
    month.getStyleClass().add(Styles.SMALL);
    month.setMinWidth(USE_PREF_SIZE);
    month.onChoice(any -> filter());
    grid.leading().add(month);
    grid.setEmptyText(TEXTS.get("noHours"));
    grid.model().viewProperty().addListener((property, old, view) -> addUp(view));
    grid.currentRowProperty().addListener((property, old, row) -> choose(row.intValue()));
    BorderPane content = new BorderPane(grid, totals, reasons, reasons.timeline(), null);
    content.setMinSize(0, 0);
    grid.setMinSize(0, 0);
    getChildren().add(new Follower<>(workspace, content, Shown::of, this::show));
  }

  @Nullable PayRow chosenRow() {
    return grid.currentRowProperty().get() < 0 ? null : chosen;
  }

  @Nullable YearMonth month() {
    return month.getValue() == null ? null : month.getValue().orElse(null);
  }

  private void show(Optional<Shown> next) {
    Shown before = shown;
    Shown now = next.orElse(null);
    shown = now;
    if (now == null) {
      grid.show(null);
      return;
    }
    Table table = now.table();
    boolean booksOff = now.rows().stream().anyMatch(row -> !row.line().offAccount().isZero());
    grid.show(
        table,
        new RowMarks.None(),
        Stream.of(AccountHeading.KIND, AccountHeading.OFF_ACCOUNT, Heading.DEPARTMENT)
            .filter(id -> id != AccountHeading.OFF_ACCOUNT || !booksOff)
            .map(table::indexOf)
            .filter(index -> index >= 0)
            .map(table::name)
            .toList());
    if (before == null || !before.months().equals(now.months())) {
      month.offer(
          Stream.concat(
                  now.months().stream().map(Optional::of), Stream.of(Optional.<YearMonth>empty()))
              .toList(),
          Closing.likelyMeant(now.listings().accounts(), now.months()));
      filter();
    }
  }

  private void filter() {
    Shown now = shown;
    YearMonth wanted = month();
    if (now != null) {
      grid.model()
          .refine(
              query ->
                  query.withFilter(
                      now.monthColumn(),
                      wanted == null || now.months().size() == 1
                          ? null
                          : new ColumnFilter.Values(Set.of(wanted.toString()))));
    }
  }

  /**
   * The totals are those of the rows in view, and the month is what the grid's own filter leaves.
   */
  private void addUp(GridModel.View view) {
    Shown now = shown;
    if (now == null || view.table() != now.table()) {
      return;
    }
    if (now.months().size() > 1 && view.query().equals(grid.model().queryProperty().get())) {
      month.offer(
          month.getItems(),
          now.months().stream()
              .filter(
                  each ->
                      new ColumnFilter.Values(Set.of(each.toString()))
                          .equals(view.query().filters().get(now.monthColumn())))
              .findFirst());
    }
    PayRow last = chosen;
    adder.start(
        TEXTS.get("adding"),
        progress -> {
          List<PayRow> inView =
              IntStream.range(0, view.size())
                  .mapToObj(at -> now.rows().get(view.rowAt(at)))
                  .toList();
          int again =
              IntStream.range(0, view.size())
                  .map(view::rowAt)
                  .filter(row -> last != null && now.rows().get(row).isSameFigure(last))
                  .findFirst()
                  .orElse(view.size() == 0 ? -1 : view.rowAt(0));
          return Map.entry(
              again,
              new Totals(
                  Payroll.totalsOf(inView).stream()
                      .map(
                          sum ->
                              new Total(sum.type().label(), new Cell.Elapsed(sum.millis()), null))
                      .toList(),
                  ""));
        },
        found -> {
          totals.show(found.getValue());
          if (grid.model().settledView().filter(view::equals).isPresent()
              && Objects.equals(last, chosen)) {
            grid.select(found.getKey());
          }
          choose(grid.currentRowProperty().get());
        },
        workspace.services().messages()::refuse);
  }

  private void choose(int row) {
    Shown now = shown;
    if (now == null || row < 0 || grid.model().view().table() != now.table()) {
      reasons.clear();
    } else {
      chosen = now.rows().get(row);
      reasons.show(now.listings(), chosen);
    }
  }
}
