package org.shiftlens.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.shiftlens.timeline.Timelines.at;
import static org.shiftlens.timeline.Timelines.days;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.export.Guard;
import org.shiftlens.table.Tables;
import org.shiftlens.text.Refusal;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.Timelines;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.work.Progress;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class TimelineViewTest extends ApplicationTest implements FilePicker, Messages {
  @TempDir Path folder;
  private final List<Integer> chosen = new CopyOnWriteArrayList<>();
  private final List<String> told = new CopyOnWriteArrayList<>();
  private final Tasks tasks = Tasks.inBackground();
  private final Outcome outcome = Timelines.officeWeek();
  private TimelineView view;

  @Override
  public void start(Stage stage) {
    StyleSheets.apply(Theme.LIGHT);
    Services services =
        new Services(
            tasks,
            this,
            this,
            new SimpleObjectProperty<>(Theme.LIGHT),
            new SimpleBooleanProperty());
    view = new TimelineView(services);
    SaveAs saveAs = new SaveAs(services, new Guard(List.of(), Optional.empty()));
    view.setOnSave(export -> view.save(export, saveAs, () -> lane -> true));
    view.setOnRowChosen(chosen::add);
    stage.setScene(new Scene(new StackPane(view), 1000, 330));
    stage.sizeToScene();
    stage.show();
    stage.toFront();
  }

  @BeforeEach
  void showTheOffice() {
    act(() -> view.show(outcome.timeline(Progress.NONE).orElseThrow()));
  }

  @Test
  void aClerkFindsWhoWasMissingOnADayAndWhy() {
    clickOn("#timeline-sort-gaps");
    typeDate("6.3.24");
    until(() -> names().get(0).equals("Zoë"));
    assertThat(frame().days()).isEqualTo(days("03-06", "03-06"));
    moveTo(pointAt(0, "03-06 12:00"));
    assertThat(card())
        .contains(
            "Missing · 8:00 h",
            "Zoë · Wed 6 Mar 2024, 08:00 – 16:00",
            "Bad record 08:00 · records.csv, row 4",
            "Planned 08:00 – 16:00 · schedule.csv, row 2");
  }

  @Test
  void selectionIsLinkedBothWays() {
    clickOn(pointAt(0, "03-05 08:15"));
    until(() -> !chosen.isEmpty());
    int row = chosen.get(0);
    assertThat(Tables.lines(outcome.table(), "Employee", "Result To").get(row))
        .startsWith("Ada,2024-03-05 08:35");
    act(() -> view.showRow(-1));
    assertThat(frame().selection()).isNull();
    clickOn("#timeline-day").clickOn("#timeline-search").write("zo");
    assertThat(names()).containsExactly("Zoë");
    act(() -> view.showRow(row));
    assertThat(frame().showsSelection()).isTrue();
    assertThat(frame().days()).isEqualTo(days("03-05", "03-05"));
    assertThat(chosen).containsExactly(row);
  }

  @Test
  void keysWalkThroughGapsAndBarsAndTellAScreenReader() {
    act(canvas()::requestFocus);
    type(KeyCode.D, KeyCode.N);
    assertThat(card()).contains("Missing · 0:35 h", "Worked 08:35 – 16:00 · records.csv, row 8");
    assertThat(frame().days()).isEqualTo(days("03-05", "03-05"));
    type(KeyCode.N, KeyCode.N, KeyCode.N);
    assertThat(canvas().getAccessibleText())
        .contains("Émile · Fri 8 Mar 2024", "No record touches");
    assertThat(told).containsExactly("There is no later gap.");
    type(KeyCode.P).push(KeyCode.SHIFT, KeyCode.RIGHT);
    assertThat(canvas().getAccessibleText()).startsWith("Worked · 8:00 h. Zoë · Thu 7 Mar");
    push(KeyCode.SHIFT, KeyCode.UP);
    assertThat(canvas().getAccessibleText()).startsWith("Planned · 8:00 h. Zoë · Thu 7 Mar");
    type(KeyCode.ESCAPE);
    assertThat(frame().selection()).isNull();
  }

  @Test
  void theWheelZoomsAroundThePointerAndDraggingPans() {
    Frame before = frame();
    long noon = at("03-06 12:00");
    moveTo(pointAt(1, "03-06 12:00"))
        .press(KeyCode.CONTROL)
        .scroll(2, VerticalDirection.UP)
        .release(KeyCode.CONTROL);
    assertThat(frame().scale().length()).isNotEqualTo(before.scale().length());
    assertThat(frame().x(noon)).isCloseTo(before.x(noon), within(3.0));
    drag(pointAt(1, "03-06 12:00")).dropBy(-60, 0);
    assertThat(frame().x(noon)).isCloseTo(before.x(noon) - 60, within(4.0));
    assertThat(frame().selection()).isNull();
  }

  @Test
  void buttonsShowCalendarStretchesAndPageThroughThem() {
    act(() -> view.show(manyLanes()));
    assertThat(frame().days()).isEqualTo(days("03-04", "03-10"));
    clickOn("#timeline-later");
    assertThat(frame().days()).isEqualTo(days("03-11", "03-17"));
    clickOn("#timeline-month");
    assertThat(frame().days()).isEqualTo(days("03-01", "03-31"));
    assertThat(lookup("#timeline-month").queryAs(ToggleButton.class).isSelected()).isTrue();
    typeDate("31.02.2024");
    assertThat(told).containsExactly("“31.02.2024” is not a date. Write it like 01/03/2024.");
    assertThat(frame().days()).isEqualTo(days("03-01", "03-31"));
  }

  @Test
  void aNewTimelineOfTheSameDaysKeepsTheView() {
    act(
        () -> {
          view.show(manyLanes());
          view.reveal(new TimelineLink.Spot(5999, at("03-20 08:00"), at("03-20 09:00")));
        });
    Frame before = frame();
    assertThat(before.showsSelection()).isTrue();
    assertThat(before.days()).isEqualTo(days("03-20", "03-20"));
    act(() -> view.show(null));
    assertThat(lookup("#timeline-placeholder").query().isVisible()).isTrue();
    act(() -> view.show(manyLanes()));
    assertThat(frame().scale()).isEqualTo(before.scale());
    assertThat(frame().scroll()).isEqualTo(before.scroll()).isPositive();
  }

  @Test
  void theCoverageStripCountsTheLanesThatTheSearchLeaves() {
    assertThat(frame().coverage().present().at(at("03-05 08:15"))).isEqualTo(2);
    clickOn("#timeline-search").write("ada");
    assertThat(frame().coverage().present().at(at("03-05 08:15"))).isZero();
    write("m");
    until(() -> lookup("#timeline-no-lanes").query().isVisible());
  }

  @Test
  void savesAPictureAndPages() {
    clickOn("#timeline-save").clickOn("#timeline-save-pdf");
    act(() -> view.askToSave(Export.PNG));
    assertThat(folder.resolve("Timeline 2024-03-04.pdf")).isNotEmptyFile();
    assertThat(folder.resolve("Timeline 2024-03-04.png")).isNotEmptyFile();
    assertThat(told).hasSize(2).allMatch(message -> message.startsWith("The timeline is saved"));
  }

  @Test
  void tabReachesEveryControlAndNoneIsPushedOutOfTheToolbar() {
    ComboBox<String> chooser = new ComboBox<>();
    chooser.setId("chooser");
    chooser.setPrefWidth(190);
    act(() -> view.setLaneChooser(chooser));
    clickOn("#timeline-search");
    List<String> reached = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      type(KeyCode.TAB);
      reached.add(String.valueOf(view.getScene().getFocusOwner().getId()).replace("timeline-", ""));
    }
    assertThat(reached)
        .contains(
            "chooser",
            "day",
            "all",
            "earlier",
            "date",
            "later",
            "zoom-in",
            "next-gap",
            "save",
            "canvas",
            "sort-gaps");
  }

  private static Timeline manyLanes() {
    return Timelines.withLanes(
        Timelines.emptyLanes(IntStream.range(0, 6000).mapToObj(n -> "Person " + n)));
  }

  private void typeDate(String text) {
    TextField editor = lookup("#timeline-date").queryAs(DatePicker.class).getEditor();
    clickOn(editor).interact(editor::clear).write(text).type(KeyCode.ENTER);
  }

  private Node canvas() {
    return lookup("#timeline-canvas").query();
  }

  private Point2D pointAt(int place, String time) {
    Frame frame = frame();
    return canvas().localToScreen(frame.x(at(time)), frame.topOf(place) + 18);
  }

  private List<String> card() {
    VBox card = lookup("#timeline-card").queryAs(VBox.class);
    until(card::isVisible);
    return card.getChildren().stream().map(line -> ((Label) line).getText()).toList();
  }

  private List<String> names() {
    Frame frame = view.model().frame().orElseThrow();
    return Timelines.names(frame.chart(), frame.order());
  }

  private Frame frame() {
    act(() -> {});
    return view.model().frame().orElseThrow();
  }

  /** Waits until the background work is done and the view has stopped gliding. */
  private void act(Runnable action) {
    interact(action);
    Navigation navigation = view.model().navigation;
    until(() -> !tasks.busyProperty().get() && navigation.shown().equals(navigation.target()));
  }

  private static void until(Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(
          20, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    } catch (TimeoutException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public List<Path> open(String title, FileKind kind, boolean several) {
    return List.of();
  }

  @Override
  public Optional<Path> folder(String title) {
    return Optional.empty();
  }

  @Override
  public Optional<Path> save(String title, String suggestedName, FileKind kind) {
    return Optional.of(folder.resolve(suggestedName));
  }

  @Override
  public void inform(String message) {
    told.add(message);
  }

  @Override
  public void refuse(Refusal refusal) {
    told.add(refusal.getMessage());
  }
}
