package org.shiftlens.ui.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.roster.RosterOutcome;
import org.shiftlens.roster.Scores;
import org.shiftlens.roster.Version;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.time.DateRange;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/**
 * What the roster's pages show: the latest scores, and which roster, days and people the user has
 * chosen.
 */
final class RosterModel {
  static final String GRID_PAGE = "roster";
  static final String COVER_PAGE = "cover";

  private final Workspace workspace;
  private final ObjectProperty<Optional<RosterView>> view =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty sideBySide = new SimpleBooleanProperty();
  private final BooleanProperty onlyChanged = new SimpleBooleanProperty();
  private final BooleanProperty editingDemand = new SimpleBooleanProperty();
  private final List<ObservableValue<Boolean>> pagesInView = new ArrayList<>();
  private boolean awaitsRoster = true;
  private @Nullable Scores scores;
  private Version chosen = Version.PROPOSED;
  private int day = Integer.MIN_VALUE;
  private List<Integer> people = List.of();

  RosterModel(Workspace workspace) {
    this.workspace = workspace;
    workspace.results().stateProperty().addListener((property, old, state) -> follow());
    workspace.services().tasks().afterFrame(this::follow);
    sideBySide.addListener((property, was, is) -> show());
    onlyChanged.addListener(
        (property, was, is) -> {
          choosePeople();
          show();
        });
  }

  /** Notes a page that is of no use without a roster. */
  Node needing(Node page) {
    pagesInView.add(Controls.inView(page));
    return page;
  }

  Workspace workspace() {
    return workspace;
  }

  /** While a result is on its way, it is still the last. */
  Optional<RosterView> view() {
    return view.get();
  }

  /** Runs now, and whenever what is shown or its look changes. */
  void observe(Runnable observer) {
    Services services = workspace.services();
    Changes.on(observer, view, sideBySide, services.theme(), services.decimalHours());
    observer.run();
  }

  /** The same, but only while there is something to show. */
  void observeView(Consumer<RosterView> observer) {
    observe(() -> view().ifPresent(observer));
  }

  /** For a command that needs such a view. */
  ObservableValue<Boolean> lacks(Predicate<RosterView> needed) {
    return view.map(shown -> shown.filter(needed).isEmpty());
  }

  BooleanProperty sideBySideProperty() {
    return sideBySide;
  }

  BooleanProperty onlyChangedProperty() {
    return onlyChanged;
  }

  BooleanProperty editingDemandProperty() {
    return editingDemand;
  }

  boolean isSideBySide() {
    return sideBySide.get() && scores != null && shown(scores) != Version.CURRENT;
  }

  /** Until there is a proposal, typing in the current roster starts one. */
  Version edited() {
    return scores != null
            && scores.has(chosen)
            && (chosen != Version.CURRENT || scores.has(Version.PROPOSED))
        ? chosen
        : Version.PROPOSED;
  }

  void choose(Version version) {
    chosen =
        version == Version.CURRENT && scores != null && !scores.has(Version.PROPOSED)
            ? Version.PROPOSED
            : version;
    choosePeople();
    show();
  }

  List<DateRange> pages() {
    return scores == null
        ? List.of()
        : isSideBySide()
            ? RosterView.fortnights(scores.rosters().period())
            : RosterView.months(scores.rosters().period());
  }

  void turnTo(int dayOnPage) {
    day = dayOnPage;
    show();
  }

  private Version shown(Scores now) {
    return now.has(chosen) ? chosen : Version.CURRENT;
  }

  /** The result's tab says what stops a run, so that is shown while there is no roster. */
  private void follow() {
    ResultState state = workspace.results().state();
    if (workspace.project().get().active() != AnalysisKind.ROSTER) {
      return;
    }
    Scores last = scores;
    if (state instanceof ResultState.Done done
        && done.result().outcome() instanceof RosterOutcome outcome) {
      scores = outcome.scores();
      if (last == null || !last.rosters().equals(scores.rosters()) || !scores.has(chosen)) {
        choosePeople();
      }
      show();
      if (awaitsRoster) {
        awaitsRoster = false;
        workspace.focus().showPage(GRID_PAGE);
      }
    } else if (state instanceof ResultState.Refused) {
      scores = null;
      show();
      if (!editingDemand.get() && pagesInView.stream().anyMatch(ObservableValue::getValue)) {
        awaitsRoster = true;
        workspace.focus().showPage(Focus.RESULT_PAGE);
      }
    }
  }

  /** The people stay as they are during edits, so that no line vanishes under the hand. */
  private void choosePeople() {
    Scores now = scores;
    people =
        now == null
            ? List.of()
            : IntStream.range(0, now.rosters().members().size())
                .filter(
                    person ->
                        !onlyChanged.get()
                            || shown(now) == Version.CURRENT
                            || !now.changes(shown(now), person).isEmpty())
                .boxed()
                .toList();
  }

  private void show() {
    List<DateRange> pages = pages();
    view.set(
        Optional.ofNullable(scores)
            .map(
                now ->
                    new RosterView(
                        now,
                        shown(now),
                        pages.stream()
                            .filter(page -> page.firstDay() <= day && day <= page.lastDay())
                            .findFirst()
                            .orElse(pages.get(0)),
                        people)));
  }
}
