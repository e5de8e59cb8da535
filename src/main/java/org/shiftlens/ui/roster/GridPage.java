package org.shiftlens.ui.roster;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.roster.DayChange;
import org.shiftlens.roster.PersonScore;
import org.shiftlens.roster.RosterLists;
import org.shiftlens.roster.Version;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.scheduleedit.roster.RosterSheet;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Block;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.sheet.BlockGrid;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.workspace.ProjectModel;
import org.shiftlens.ui.workspace.Workspace;

/** The roster as a grid to type in, below its scorecard. */
final class GridPage extends VBox {
  private static final Texts TEXTS = Texts.of(GridPage.class);

  private record Reading(RosterSheet.Request request) implements SheetEditor.Reading<RosterSheet> {
    @Override
    public RosterSheet read() {
      return new RosterSheet(request);
    }
  }

  /** A cell, in the order in which one steps through them. */
  private record Spot(int page, int line, int day) {
    static final Comparator<Spot> ORDER =
        Comparator.comparingInt(Spot::page)
            .thenComparingInt(Spot::line)
            .thenComparingInt(Spot::day);
  }

  private final RosterModel model;
  private final SheetEditor<RosterSheet> editor;
  private final BlockGrid grid;
  private final Label about = Controls.label("");
  private final Label fault = Controls.label("", Styles.DANGER);
  private @Nullable Spot wanted;

  /** Why the last edit was not made, until the user moves on. */
  private String refused = "";

  GridPage(RosterModel model) {
    this.model = model;
    Workspace workspace = model.workspace();
    editor = new SheetEditor<>(workspace, Slot.ROSTER);
    grid = new BlockGrid(editor);
    getStylesheets().add(StyleSheets.of(GridPage.class, "roster.css"));
    RosterCanvas canvas = new RosterCanvas(model, grid);
    setVgrow(canvas, Priority.ALWAYS);
    about.setId("roster-about");
    about.setMinWidth(USE_PREF_SIZE);
    fault.setId("roster-fault");
    fault.setWrapText(true);
    HBox line = new HBox(about, fault);
    line.getStyleClass().add("roster-about");
    getChildren()
        .addAll(
            new RosterBar(model, "roster", tools(), new RosterActions(model).exports()),
            new Scorecard(model, "scorecard"),
            canvas,
            line);
    workspace.project().projectProperty().addListener((property, old, project) -> read());
    model.observe(
        () -> {
          read();
          describe();
        });
    grid.blockProperty()
        .addListener(
            (property, old, block) -> {
              refused = "";
              describe();
            });
    editor
        .noticeProperty()
        .addListener(
            (property, old, notice) -> {
              refused = notice.replace('\n', ' ');
              describe();
            });
    editor.sheetProperty().addListener((property, old, sheet) -> arrive());
  }

  private List<Node> tools() {
    ProjectModel project = model.workspace().project();
    List<Node> comparing =
        List.of(
            RosterBar.toggle("roster-beside", TEXTS.get("sideBySide"), model.sideBySideProperty()),
            RosterBar.toggle(
                "roster-only-changed", TEXTS.get("onlyChanged"), model.onlyChangedProperty()),
            new HBox(
                RosterBar.icon(
                    "roster-previous",
                    "previous",
                    Feather.ARROW_UP,
                    () -> step(-1, GridPage::changedDays)),
                RosterBar.icon(
                    "roster-next",
                    "next",
                    Feather.ARROW_DOWN,
                    () -> step(1, GridPage::changedDays))));
    Button broken =
        RosterBar.icon(
            "roster-next-broken",
            "nextBroken",
            Feather.ALERT_TRIANGLE,
            () ->
                step(1, (view, line) -> view.score(line).broken().stream().mapToInt(Detail::day)));
    ObservableValue<Boolean> noComparison = model.lacks(view -> view.version() != Version.CURRENT);
    comparing.forEach(tool -> tool.disableProperty().bind(noComparison));
    broken.disableProperty().bind(model.lacks(GridPage::breaksRules));
    Button undo = RosterBar.icon("roster-undo", "undo", Feather.CORNER_UP_LEFT, project::undo);
    Button redo = RosterBar.icon("roster-redo", "redo", Feather.CORNER_UP_RIGHT, project::redo);
    undo.disableProperty().bind(project.canUndoProperty().not());
    redo.disableProperty().bind(project.canRedoProperty().not());
    return Stream.concat(
            comparing.stream(),
            Stream.of(
                broken,
                Controls.spacer(),
                new HBox(undo, redo),
                Controls.menu(
                    "roster-proposal",
                    TEXTS.get("proposal"),
                    null,
                    new RosterActions(model).ofProposal())))
        .toList();
  }

  private void read() {
    editor.follow(
        model
            .view()
            .map(
                view ->
                    new Reading(
                        new RosterSheet.Request(
                            view.scores().rosters(),
                            model.workspace().project().get().roster().edits(),
                            model.edited(),
                            view.days(),
                            view.people())))
            .orElse(null));
  }

  private static boolean breaksRules(RosterView view) {
    return view.scores().all(view.version()).stream().anyMatch(score -> !score.broken().isEmpty());
  }

  private static IntStream changedDays(RosterView view, int line) {
    return view.scores().changes(view.version(), view.people().get(line)).stream()
        .mapToInt(DayChange::day);
  }

  /** Goes to the next of some cells, and past the last to the first. */
  private void step(int way, BiFunction<RosterView, Integer, IntStream> daysOfLine) {
    RosterView view = model.view().orElse(null);
    if (view == null) {
      return;
    }
    List<DateRange> pages = model.pages();
    IntUnaryOperator pageOf =
        day -> Bisection.first(0, pages.size(), page -> pages.get(page).lastDay() >= day);
    Block at = grid.blockProperty().get();
    Comparator<Spot> order = way > 0 ? Spot.ORDER : Spot.ORDER.reversed();
    Spot here = new Spot(pages.indexOf(view.days()), at.top(), view.days().firstDay() + at.left());
    IntStream.range(0, view.people().size())
        .boxed()
        .flatMap(
            line ->
                daysOfLine
                    .apply(view, line)
                    .mapToObj(day -> new Spot(pageOf.applyAsInt(day), line, day)))
        .min(
            Comparator.comparing((Spot spot) -> order.compare(spot, here) <= 0)
                .thenComparing(order))
        .ifPresent(
            spot -> {
              wanted = spot;
              model.turnTo(spot.day());
              arrive();
            });
  }

  /** The cell can be chosen once the sheet of its page is there. */
  private void arrive() {
    Spot spot = wanted;
    editor
        .sheet()
        .map(sheet -> sheet.request().days())
        .ifPresent(
            days -> {
              if (spot != null && days.holds(spot.day())) {
                wanted = null;
                grid.goTo(spot.line(), spot.day() - days.firstDay());
              }
            });
  }

  private void describe() {
    Block at = grid.blockProperty().get();
    RosterView view =
        model
            .view()
            .filter(
                shown -> at.top() < shown.people().size() && at.left() < shown.days().dayCount())
            .orElse(null);
    if (view == null) {
      about.setText("");
      fault.setText("");
      return;
    }
    int day = view.days().firstDay() + at.left();
    int person = view.people().get(at.top());
    PersonScore score = view.score(at.top());
    RosterLists words = new RosterLists(view.scores());
    HoursFormat hours = model.workspace().services().hoursFormat();
    String before =
        view.scores()
            .change(view.version(), person, day)
            .map(
                change ->
                    words.describe(view.scores().score(Version.CURRENT, person).line().on(day))
                        + "  →  ")
            .orElse("");
    about.setText(
        view.name(at.top())
            + " · "
            + DayStory.date(day)
            + " · "
            + before
            + words.describe(score.line().on(day))
            + score.line().awayOn(day).map(type -> " · " + type.kind().label()).orElse(""));

    String broken =
        !refused.isEmpty()
            ? refused
            : score.brokenOn(day).stream()
                .map(found -> words.explain(found, hours))
                .collect(Collectors.joining(" "));
    fault.setText(
        broken.isEmpty()
                && !view.scores().has(Version.PROPOSED)
                && view.version() == Version.CURRENT
            ? TEXTS.get("startTyping")
            : broken);
    fault.getStyleClass().setAll("label", broken.isEmpty() ? Styles.TEXT_MUTED : Styles.DANGER);
  }
}
