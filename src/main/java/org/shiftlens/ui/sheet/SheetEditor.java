package org.shiftlens.ui.sheet;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.TableStore;
import org.shiftlens.ui.workspace.Workspace;
import org.shiftlens.work.Progress;

/**
 * Keeps one of the project's tables or lists ready for editing, and turns each edit into one step
 * of the project. Both happen in the background; edits wait their turn.
 */
public final class SheetEditor<S extends EditableSheet> {
  private static final Texts TEXTS = Texts.of(SheetEditor.class);

  /** A record of all that a sheet depends on. */
  public interface Reading<S> {
    S read();
  }

  private record Edit<S>(Function<S, Cells> change, int select, Runnable done) {}

  private final Workspace workspace;
  private final Slot slot;
  private final Tasks.Worker reader;
  private final Tasks.Worker writer;
  private final Queue<Edit<S>> waiting = new ArrayDeque<>();
  private final ReadOnlyObjectWrapper<Optional<S>> sheet =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyStringWrapper obstacle = new ReadOnlyStringWrapper("");
  private final ReadOnlyStringWrapper notice = new ReadOnlyStringWrapper("");
  private final IntegerProperty row = new SimpleIntegerProperty(-1);
  private @Nullable Reading<S> latest;
  private @Nullable Edit<S> landing;
  private boolean current;
  private boolean writing;
  private boolean putting;

  public SheetEditor(Workspace workspace, Slot slot) {
    this.workspace = workspace;
    this.slot = slot;
    this.reader = workspace.services().tasks().newWorker();
    this.writer = workspace.services().tasks().newWorker();
  }

  Tasks tasks() {
    return workspace.services().tasks();
  }

  public Slot slot() {
    return slot;
  }

  /** While the next one is read, it is still the last. */
  public ReadOnlyObjectProperty<Optional<S>> sheetProperty() {
    return sheet.getReadOnlyProperty();
  }

  public Optional<S> sheet() {
    return sheet.get();
  }

  /** Why a table that is there gives no sheet, or empty. */
  public ReadOnlyStringProperty obstacleProperty() {
    return obstacle.getReadOnlyProperty();
  }

  /** Why the last edit was not made, or empty. */
  public ReadOnlyStringProperty noticeProperty() {
    return notice.getReadOnlyProperty();
  }

  /** The row that the user is at, or -1. */
  public IntegerProperty rowProperty() {
    return row;
  }

  public boolean hasEditsUnderWay() {
    return writing || landing != null;
  }

  /** Takes what the project now holds; null if its table is not at hand. */
  public void follow(@Nullable Reading<S> reading) {
    if (reading != null && reading.equals(latest)) {
      return;
    }
    latest = reading;
    current = false;
    if (!putting) {
      landing = null;
      // Something else has changed the table, so the rows that these edits name may be others.
      waiting.clear();
      writer.cancel();
      writing = false;
    }
    if (reading != null) {
      reader.start(
          TEXTS.get("reading"),
          progress -> reading.read(),
          this::show,
          refusal -> showNone(refusal.getMessage()));
      return;
    }
    reader.cancel();
    TableState state = workspace.tables().state(slot);
    state.obstacle().ifPresent(this::showNone);
    if (state instanceof TableState.Absent) {
      showNone("");
    }
  }

  /** Follows the project from now on. The reading gets null while the slot has no source. */
  public void followTable(Function<@Nullable Table, Reading<S>> reading) {
    TableStore tables = workspace.tables();
    tables.observe(
        () -> {
          Table table = tables.table(slot).orElse(null);
          follow(table == null && workspace.has(slot) ? null : reading.apply(table));
        });
  }

  /** Leaves the user at the row they are at. */
  public void edit(Function<S, Cells> change) {
    edit(change, -1);
  }

  /** The change may refuse. Once it shows, the user is at the given row. */
  public void edit(Function<S, Cells> change, int select) {
    edit(change, select, () -> {});
  }

  /** {@code done} runs once the change is in the project, and not if it is refused. */
  public void edit(Function<S, Cells> change, int select, Runnable done) {
    waiting.add(new Edit<>(change, select, done));
    writeNext();
  }

  private void show(S read) {
    int wanted = landing != null && landing.select() >= 0 ? landing.select() : row.get();
    landing = null;
    current = true;
    obstacle.set("");
    notice.set("");
    sheet.set(Optional.of(read));
    row.set(Math.min(wanted, read.cells().size() - 1));
    writeNext();
  }

  private void showNone(String why) {
    landing = null;
    waiting.clear();
    obstacle.set(why);
    row.set(-1);
    sheet.set(Optional.empty());
  }

  private void writeNext() {
    if (writing || !current || waiting.isEmpty()) {
      return;
    }
    Edit<S> edit = waiting.remove();
    S edited = sheet().orElseThrow();
    BiFunction<Cells, Progress, Runnable> saver = saverOf(edited);
    writing = true;
    writer.start(
        TEXTS.get("saving"),
        progress -> {
          Cells cells = edit.change().apply(edited);
          return cells.equals(edited.cells())
              ? Optional.<Runnable>empty()
              : Optional.of(saver.apply(cells, progress));
        },
        put -> {
          writing = false;
          notice.set("");
          put.ifPresentOrElse(change -> land(edit, change), this::writeNext);
        },
        refusal -> {
          writing = false;
          waiting.clear();
          notice.set("");
          notice.set(refusal.getMessage());
        });
  }

  /** The saver does the slow part, and gives what puts the cells into the project. */
  private BiFunction<Cells, Progress, Runnable> saverOf(EditableSheet edited) {
    if (edited instanceof EditableSheet.OfList list) {
      return (cells, progress) -> {
        UnaryOperator<Project> change = list.saving(cells);
        return () -> workspace.edit(change);
      };
    }
    ProjectTable target = ProjectTable.replacing(workspace, slot);
    return (cells, progress) -> {
      Workspace.Arrival arrival = target.read(cells, progress);
      return () ->
          workspace.put(
              List.of(arrival),
              project -> ((EditableSheet.OfTable) edited).mappedIn(project, slot));
    };
  }

  private void land(Edit<S> edit, Runnable put) {
    Reading<S> before = latest;
    landing = edit;
    current = false;
    putting = true;
    put.run();
    putting = false;
    edit.done().run();
    if (edit.equals(landing) && before != null && before.equals(latest)) {
      // Other texts that mean the same: no new sheet will come.
      sheet().ifPresent(this::show);
    }
  }
}
