package org.shiftlens.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableRow;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.projects.Preferences;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the whole window for a test, with file dialogs that the test answers in advance. */
public abstract class WindowTest extends ApplicationTest {
  protected static final Path SAMPLES = Path.of("sample-data").toAbsolutePath();

  @TempDir protected Path folder;

  protected MainWindow window;
  protected Stage stage;
  private final Locale machineLocale = Locale.getDefault();
  private final Queue<List<Path>> answers = new ConcurrentLinkedQueue<>();

  @Override
  public void start(Stage primary) {
    Language.use(Locale.UK);
    openWindow();
  }

  @BeforeEach
  final void awaitTheWindow() {
    settle();
  }

  @Override
  public void stop() {
    List.copyOf(Window.getWindows()).forEach(Window::hide);
    Language.use(Locale.UK);
    Locale.setDefault(machineLocale);
  }

  /** A view is built over several frames, so a query waits for those, though not for slow work. */
  @Override
  public NodeQuery lookup(String query) {
    if (!Platform.isFxApplicationThread()) {
      waitUntil(
          () -> {
            Tasks tasks = workspace().services().tasks();
            return tasks.isIdle() || tasks.busyProperty().get();
          });
    }
    return super.lookup(query);
  }

  /** On the JavaFX thread. A window opened later has the same preferences, as after a restart. */
  protected final void openWindow() {
    FilePicker files =
        new FilePicker() {
          @Override
          public List<Path> open(String title, FileKind kind, boolean several) {
            return answers.remove();
          }

          @Override
          public Optional<Path> folder(String title) {
            return answers.remove().stream().findFirst();
          }

          @Override
          public Optional<Path> save(String title, String suggestedName, FileKind kind) {
            return answers.remove().stream().findFirst();
          }
        };
    stage = new Stage();
    window = new MainWindow(stage, files, new Preferences(folder.resolve("home")));
    stage.show();
    stage.requestFocus();
  }

  protected final Workspace workspace() {
    return MainWindow.of(stage).workspace();
  }

  /** What the next file dialog gives. */
  protected final void willChoose(Path... files) {
    answers.add(List.of(files));
  }

  /** Opens files as a drop on the window does, and waits for the result. */
  protected final void dropFiles(Path... files) {
    interact(() -> window.open(List.of(files)));
    settle();
  }

  /** Waits until no background work is left. */
  protected final void settle() {
    WaitForAsyncUtils.waitForFxEvents();
    waitUntil(() -> workspace().services().tasks().isIdle());
    WaitForAsyncUtils.waitForFxEvents();
  }

  protected final void waitUntil(BooleanSupplier condition) {
    try {
      WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> onFx(condition::getAsBoolean));
    } catch (TimeoutException e) {
      throw new AssertionError(e);
    }
  }

  protected final <T> T onFx(Callable<T> question) {
    return WaitForAsyncUtils.waitForAsyncFx(60_000, question);
  }

  /** Scrolls the form to a setting's control, and gives the control. */
  protected final <N extends Node> N field(Setting setting, Class<N> type) {
    N control = lookup("#" + Field.idOf(setting)).queryAs(type);
    interact(() -> Controls.scrollTo(lookup("#sidebar").queryAs(ScrollPane.class), control));
    return control;
  }

  /** Opens a setting's list, and clicks the entries with these texts. */
  protected final void choose(Setting setting, String... entries) {
    Node control = field(setting, Node.class);
    clickOn(control);
    for (String entry : entries) {
      clickInPopup(entry);
    }
    if (control instanceof MenuButton menu) {
      interact(menu::hide);
    }
    settle();
  }

  /** Clicks a text in the list or menu that is open. */
  protected final void clickInPopup(String text) {
    Node entry =
        lookup(text)
            .match(
                node ->
                    node.isVisible()
                        && node.getScene().getWindow() instanceof PopupWindow popup
                        && popup.isShowing())
            .query();
    clickOn(entry);
  }

  /** What stands beside a setting's field. */
  protected final String issueOf(Setting setting) {
    return textOf("#" + Field.idOf(setting) + "-issue");
  }

  /** The texts of a node and of all within it, joined by blanks. */
  protected final String textOf(String query) {
    Node node = lookup(query).query();
    return onFx(
        () ->
            textsIn(node)
                .filter(text -> text != null && !text.isEmpty())
                .collect(Collectors.joining(" ")));
  }

  /** The result that the window shows. */
  protected final Table result() {
    return onFx(
        () ->
            workspace()
                .results()
                .result()
                .orElseThrow(() -> new AssertionError(workspace().results().stateProperty().get()))
                .outcome()
                .table());
  }

  /** The rows in view in a grid, as their cells read, joined by "|". */
  protected final List<String> shownRows(String gridId) {
    Node grid = lookup("#" + gridId).query();
    return onFx(
        () -> {
          grid.getScene().getRoot().layout();
          return grid.lookupAll(".table-row-cell").stream()
              .map(row -> (TableRow<?>) row)
              .filter(row -> !row.isEmpty() && row.isVisible() && row.getParent().isVisible())
              .sorted(Comparator.comparingInt(TableRow::getIndex))
              .map(
                  row ->
                      row.getChildrenUnmodifiable().stream()
                          .sorted(Comparator.comparingDouble(Node::getLayoutX))
                          .flatMap(WindowTest::textsIn)
                          .filter(Objects::nonNull)
                          .collect(Collectors.joining("|")))
              .toList();
        });
  }

  /** Presses Export, and gives the workbook's path. */
  protected final Path exportWorkbook() {
    Path file = folder.resolve("export.xlsx");
    willChoose(file);
    clickOn("#export");
    settle();
    return file;
  }

  protected final Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private static Stream<String> textsIn(Node node) {
    if (node instanceof javafx.scene.control.Labeled labeled) {
      return Stream.of(labeled.getText());
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTest::textsIn)
        : Stream.empty();
  }
}
