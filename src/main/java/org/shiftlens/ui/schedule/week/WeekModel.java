package org.shiftlens.ui.schedule.week;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.scheduleedit.Drag;
import org.shiftlens.scheduleedit.Era;
import org.shiftlens.scheduleedit.Group;
import org.shiftlens.scheduleedit.Interval;
import org.shiftlens.scheduleedit.IntervalSheet;
import org.shiftlens.scheduleedit.Week;
import org.shiftlens.scheduleedit.picture.Mode;
import org.shiftlens.scheduleedit.picture.Picture;
import org.shiftlens.scheduleedit.picture.PictureRequest;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.schedule.sheet.Sheets;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Memo;

/** Which schedules the week view shows, and their weeks. */
public final class WeekModel {
  private static final Texts TEXTS = Texts.of(WeekModel.class);

  private final Workspace workspace;
  private final Sheets sheets;
  private final Tasks.Worker worker;

  private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.SCHEDULE);
  private final ReadOnlyObjectWrapper<Picture> picture = new ReadOnlyObjectWrapper<>(Picture.NONE);
  private @Nullable Group first;
  private @Nullable Group second;
  private int day;
  private int weekIndex;
  private boolean wanted;
  private Memo memo = new Memo();
  private @Nullable PictureRequest latest;

  public WeekModel(Workspace workspace, Sheets sheets) {
    this.workspace = workspace;
    this.sheets = sheets;
    this.day = (int) LocalDate.now(workspace.project().get().zone()).toEpochDay();
    this.worker = workspace.services().tasks().newWorker();
    for (SheetEditor<IntervalSheet> editor : List.of(sheets.today, sheets.proposed)) {
      Changes.on(this::followRow, editor.sheetProperty(), editor.rowProperty());
    }
    mode.addListener(
        (property, old, shown) -> {
          second = shown == Mode.PROPOSED ? first : null;
          goTo(first);
          follow();
        });
  }

  public ObjectProperty<Mode> modeProperty() {
    return mode;
  }

  ReadOnlyObjectProperty<Picture> pictureProperty() {
    return picture.getReadOnlyProperty();
  }

  /** That of the table in the grid. */
  public SheetEditor<IntervalSheet> editor() {
    return mode.get() == Mode.PROPOSED ? sheets.proposed : sheets.today;
  }

  /** The proposed side follows today's, until it gets a group of its own. */
  public void choose(int side, Group group) {
    first = side == 0 ? group : first;
    second = side == 1 || mode.get() == Mode.PROPOSED ? group : second;
    goTo(group);
    follow();
  }

  void chooseEra(Era era) {
    day = era.first();
    editor().rowProperty().set(-1);
    follow();
  }

  void chooseWeek(int index) {
    weekIndex = index;
    follow();
  }

  /** Adds a usual working day to the group that the user is at. */
  public void add() {
    Picture shown = picture.get();
    int row = editor().rowProperty().get();
    editor()
        .sheet()
        .ifPresent(
            sheet ->
                shown.sides().stream()
                    .filter(Picture.Side::editable)
                    .findFirst()
                    .map(side -> row >= 0 ? sheet.groupOf(row) : side.group())
                    .ifPresent(
                        group ->
                            editor()
                                .edit(
                                    now ->
                                        now.withAdded(
                                            group,
                                            Era.around(day, now.erasOf(group)),
                                            shown.weekIndex()),
                                    sheet.placeFor(group))));
  }

  /** Ends a drag on a side with that interval. */
  void drop(Picture.Side side, Drag drag, Interval interval) {
    Week.Bar bar = drag.bar();
    int week = picture.get().weekIndex();
    if (bar == null) {
      editor()
          .edit(
              sheet -> sheet.withAdded(side.group(), side.era(), week, interval),
              editor().sheet().map(sheet -> sheet.placeFor(side.group())).orElse(-1));
    } else {
      boolean split = drag.days() != bar.interval().days();
      editor()
          .edit(
              sheet -> sheet.withChanged(bar.row(), drag.days(), interval),
              bar.row() + (split ? 1 : 0));
    }
  }

  /** Moves the interval that the user is at, or one of its ends. */
  void nudge(Drag.Grip grip, long shift) {
    int row = editor().rowProperty().get();
    if (row >= 0) {
      editor()
          .edit(
              sheet ->
                  sheet
                      .interval(row)
                      .map(
                          old -> sheet.withChanged(row, old.days(), Drag.shifted(old, grip, shift)))
                      .orElse(sheet.cells()));
    }
  }

  /** Follows the project, or else lets go of the records and keeps the last picture. */
  public void setWanted(boolean wanted) {
    this.wanted = wanted;
    if (!wanted) {
      worker.cancel();
      latest = null;
      memo = new Memo();
    }
    follow();
  }

  private void follow() {
    if (!wanted) {
      return;
    }
    Memo steps = memo;
    Project project = workspace.project().get();
    PictureRequest request =
        sheets
            .today
            .sheet()
            .map(
                today ->
                    new PictureRequest(
                        mode.get(),
                        today,
                        sheets.proposed.sheet().filter(sheet -> mode.get() == Mode.PROPOSED),
                        recordGroups(project.records().identifiers(), today),
                        first,
                        second,
                        day,
                        weekIndex,
                        project.schedule()))
            .orElse(null);
    if (request == null) {
      worker.cancel();
      picture.set(Picture.NONE);
    } else if (!request.equals(latest)) {
      worker.start(
          TEXTS.get("reading"),
          progress -> request.draw(steps, progress),
          picture::set,
          workspace.services().messages()::refuse);
    }
    latest = request;
  }

  private Optional<PictureRequest.RecordGroups> recordGroups(
      List<ColumnRef> columns, IntervalSheet today) {
    return workspace
        .tables()
        .table(Slot.INPUT)
        .filter(table -> columns.size() == today.tableColumns().identifiers().size())
        .filter(table -> table.hasAll(columns))
        .map(table -> new PictureRequest.RecordGroups(table, columns));
  }

  private void goTo(@Nullable Group group) {
    SheetEditor<IntervalSheet> editor = editor();
    List<Integer> rows =
        editor
            .sheet()
            .filter(sheet -> group != null)
            .map(sheet -> rowsShown(sheet, Objects.requireNonNull(group)))
            .orElse(List.of());
    if (!rows.contains(editor.rowProperty().get())) {
      editor.rowProperty().set(rows.isEmpty() ? -1 : rows.get(0));
    }
  }

  /**
   * The week view shows the group of the row that the user is at, unless they compare two groups.
   */
  private void followRow() {
    int row = editor().rowProperty().get();
    editor()
        .sheet()
        .filter(sheet -> mode.get() != Mode.GROUPS && row >= 0 && row < sheet.cells().size())
        .map(sheet -> sheet.groupOf(row))
        .filter(group -> !group.equals(mode.get() == Mode.PROPOSED ? second : first))
        .ifPresent(
            group -> {
              first = group;
              second = group;
            });
    editor()
        .sheet()
        .filter(sheet -> row >= 0 && row < sheet.cells().size())
        .ifPresent(sheet -> showEraOf(sheet, row));
    follow();
  }

  /** Turns to dates on which the row holds, unless it does on those that are shown. */
  private void showEraOf(IntervalSheet sheet, int row) {
    Group group = sheet.groupOf(row);
    if (!rowsShown(sheet, group).contains(row)) {
      sheet.erasOf(group).stream()
          .filter(era -> sheet.rowsOf(group, era).contains(row))
          .findFirst()
          .ifPresent(era -> day = era.first());
    }
  }

  private List<Integer> rowsShown(IntervalSheet sheet, Group group) {
    return sheet.rowsOf(group, Era.around(day, sheet.erasOf(group)));
  }
}
