package org.shiftlens.ui.attendance;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.CorrectionLog;
import org.shiftlens.attendance.totals.Listing;
import org.shiftlens.settings.Lens;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.review.ReviewPage;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/** The tabs that list findings, totals and corrections. */
final class ListPages {
  private static final Texts TEXTS = Texts.of(ListPages.class);

  /** A listing with the days behind it. */
  private record Shown(DayRows days, Listing listing, List<String> minorColumns) {
    static Shown of(AttendanceOutcome outcome, ListBy by, Progress progress) {
      return new Shown(
          outcome.listings().days(),
          outcome.listings().get(by, progress),
          outcome.listings().minorColumns(by));
    }

    int dayRow(int row) {
      return listing.firstDayRow().applyAsInt(row);
    }
  }

  private ListPages() {}

  static Node findings(Workspace workspace) {
    GridView grid = new GridView(workspace.services(), "findings-grid", TEXTS.get("findings"));
    ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());
    grid.setEmptyText(TEXTS.get("findings.none"));
    grid.leading()
        .addAll(
            ReviewPage.button(
                workspace,
                "correct-finding",
                grid.currentRowProperty(),
                (outcome, row) ->
                    shown
                        .get()
                        .filter(list -> list.days() == outcome.listings().days())
                        .map(list -> list.dayRow(row))
                        .orElse(-1)),
            Controls.label(TEXTS.get("findings.help"), "field-help"));
    grid.currentRowProperty()
        .addListener(
            (property, old, row) ->
                shown
                    .get()
                    .filter(
                        list ->
                            row.intValue() >= 0
                                && grid.model().view().table() == list.listing().table())
                    .ifPresent(
                        list ->
                            Follower.lead(workspace, list.days(), list.dayRow(row.intValue()))));
    return new Follower<Shown>(
        workspace,
        grid,
        (outcome, progress) -> Shown.of(outcome, ListBy.FINDING, progress),
        list -> {
          shown.set(list);
          show(grid, list);
        });
  }

  static Node totals(Workspace workspace) {
    GridView grid = new GridView(workspace.services(), "sums-grid", TEXTS.get("totals"));
    AtomicReference<ListBy> chosen = new AtomicReference<>(ListBy.PERSON);
    Follower<Shown> page =
        new Follower<>(
            workspace,
            grid,
            (outcome, progress) ->
                Shown.of(outcome, Objects.requireNonNull(chosen.get()), progress),
            list -> show(grid, list));
    ObjectProperty<ListBy> selected = new SimpleObjectProperty<>(ListBy.PERSON);
    selected.addListener(
        (property, old, by) -> {
          chosen.set(by);
          page.follow();
        });
    Node lists =
        Toggles.bar(
            List.of(ListBy.PERSON, ListBy.WEEK, ListBy.MONTH, ListBy.GROUP, ListBy.DEPARTMENT),
            selected,
            by -> Toggles.of("sums-" + by, TEXTS.get("totals." + by), Styles.SMALL));
    grid.leading().add(lists);
    return page;
  }

  static Node corrections(Workspace workspace) {
    GridView grid =
        new GridView(workspace.services(), "corrections-grid", AttendanceField.CORRECTIONS.label());
    List<Correction> listed = new ArrayList<>();
    Runnable removeChosen =
        () -> {
          Correction removed = listed.get(grid.currentRowProperty().get());
          workspace.editList(
              Lens.of(AttendanceOptions.class, AttendanceOptions::corrections),
              list -> list.remove(removed));
        };
    Button remove =
        Controls.button(
            "remove-correction",
            TEXTS.get("corrections.remove"),
            Feather.TRASH_2,
            removeChosen,
            Styles.SMALL);
    remove.disableProperty().bind(grid.currentRowProperty().lessThan(0));
    Runnable add = () -> workspace.focus().correct(-1);
    CheckBox otherPeriods = new CheckBox();
    otherPeriods.setId("corrections-other-periods");
    otherPeriods.setMinWidth(Region.USE_PREF_SIZE);
    BooleanProperty hasOthers = new SimpleBooleanProperty();
    grid.setEmptyText(TEXTS.get("corrections.none"));
    grid.leading()
        .addAll(
            Controls.button(
                "add-correction", TEXTS.get("corrections.add"), Feather.PLUS, add, Styles.SMALL),
            remove,
            Controls.shownWhen(otherPeriods, hasOthers),
            Controls.label(AttendanceField.CORRECTIONS.help(), "field-help"));
    Follower<CorrectionLog> page =
        new Follower<>(
            workspace,
            grid,
            (outcome, progress) -> outcome.listings().corrections(),
            log -> {
              long others =
                  log.map(each -> each.count(CorrectionLog.Status.OTHER_PERIOD)).orElse(0L);
              hasOthers.set(others > 0);
              otherPeriods.setText(TEXTS.get("corrections.otherPeriods", others));
              Optional<CorrectionLog.Rows> rows =
                  log.map(
                      each ->
                          others > 0 && otherPeriods.isSelected()
                              ? each.ofAllPeriods()
                              : each.ofPeriod());
              grid.select(-1);
              listed.clear();
              rows.ifPresent(
                  each -> each.entries().forEach(entry -> listed.add(entry.correction())));
              grid.show(rows.map(CorrectionLog.Rows::table).orElse(null));
            });
    otherPeriods.setOnAction(event -> page.follow());
    return page;
  }

  private static void show(GridView grid, Optional<Shown> list) {
    grid.show(
        list.map(each -> each.listing().table()).orElse(GridModel.NO_ROWS),
        new RowMarks.None(),
        list.map(Shown::minorColumns).orElse(List.of()));
  }
}
