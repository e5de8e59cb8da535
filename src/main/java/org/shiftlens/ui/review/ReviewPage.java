package org.shiftlens.ui.review;

import atlantafx.base.theme.Styles;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.review.OpenFindings;
import org.shiftlens.attendance.review.Review;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** The review tab: the open findings beside the one in hand, all to be worked with the keyboard. */
public final class ReviewPage extends StackPane {

  private static final Texts TEXTS = Texts.of(ReviewPage.class);

  private final Workspace workspace;
  private final ReviewModel model;
  private final QueueList list;
  private final ReviewCard card;
  private final Follower<OpenFindings> follower;
  private final Label count = Controls.label("", "queue-count");
  private final Chooser<Optional<Finding>> kind =
      new Chooser<>(
          "review-kind",
          TEXTS.get("filter.kind"),
          each -> each.map(Finding::label).orElse(TEXTS.get("filter.all")));
  private final TextField search =
      Controls.prompting(new TextField(), "review-search", TEXTS.get("filter.search"));
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
  private volatile OpenFindings.Filter filter = OpenFindings.Filter.NONE;
  private volatile @Nullable OpenFindings shown;
  private boolean repeating;
  private @Nullable Runnable onceCurrent;

  public static AnalysisForm.Page page(Workspace workspace) {
    return new AnalysisForm.Page(
        Focus.REVIEW_PAGE, TEXTS.get("title"), () -> new ReviewPage(workspace), false);
  }

  /** A button that brings the day behind a grid's current row up for correction. */
  public static Button button(
      Workspace workspace,
      String id,
      ReadOnlyIntegerProperty row,
      ToIntBiFunction<AttendanceOutcome, Integer> dayRowOf) {
    Runnable open =
        () ->
            Follower.outcome(workspace)
                .ifPresent(
                    outcome ->
                        workspace
                            .focus()
                            .correct(row.get() < 0 ? -1 : dayRowOf.applyAsInt(outcome, row.get())));
    return Controls.named(
        Controls.button(id, TEXTS.get("correct"), Feather.EDIT_3, open, Styles.SMALL),
        TEXTS.get("correct.help"));
  }

  private ReviewPage(Workspace workspace) {
    this.workspace = workspace;
    model = new ReviewModel(workspace);
    list = new QueueList(model, workspace.services());
    card = new ReviewCard(model, workspace.services(), list::requestFocus);

    BorderPane content =
        new BorderPane(
            new BorderPane(Controls.scroller(card), null, null, stepBar(), null),
            null,
            null,
            null,
            side());
    model.observe(() -> model.review().ifPresent(this::count));
    follower =
        new Follower<>(
            workspace,
            content,
            (outcome, progress) -> new OpenFindings(outcome.listings(), filter, shown),
            this::follow);
    getChildren().add(follower);
    getStylesheets().add(StyleSheets.of(ReviewPage.class, "review.css"));
    addEventFilter(KeyEvent.KEY_PRESSED, event -> repeating = !held.add(event.getCode()));
    addEventFilter(KeyEvent.KEY_RELEASED, event -> held.remove(event.getCode()));
    focusWithinProperty().addListener((property, was, within) -> held.clear());
    list.addEventHandler(KeyEvent.KEY_TYPED, this::type);
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> card.closeForm());
    parentProperty()
        .flatMap(Node::visibleProperty)
        .addListener((property, was, visible) -> takeKeyboard());
    workspace.focus().onCorrect(this::correct);
  }

  private Node side() {
    count.setId("review-count");
    kind.getItems().add(Optional.empty());
    Finding.ALL.forEach(finding -> kind.getItems().add(Optional.of(finding)));
    kind.setValue(Optional.empty());
    kind.setVisibleRowCount(kind.getItems().size());
    kind.setOnHidden(event -> list.requestFocus());
    search.setOnAction(event -> list.requestFocus());
    Changes.on(this::narrow, kind.valueProperty(), search.textProperty());
    kind.setPrefWidth(170);
    search.setPrefWidth(90);
    HBox.setHgrow(search, Priority.ALWAYS);
    VBox head = new VBox(count, new HBox(6, kind, search));
    head.getStyleClass().add("queue-head");
    VBox side =
        new VBox(
            head, list, Controls.paragraph(TEXTS.get("list.keys"), "field-help", "queue-keys"));
    side.getStyleClass().add("queue-side");
    VBox.setVgrow(list, Priority.ALWAYS);
    return side;
  }

  private void narrow() {
    filter = new OpenFindings.Filter(kind.getValue().orElse(null), search.getText());
    follower.follow();
  }

  private Node stepBar() {
    Label step = Controls.label("", Styles.TEXT_MUTED);
    step.setId("review-step");
    step.textProperty().bind(model.lastStepProperty());
    Button undo =
        Controls.button(
            "review-undo",
            TEXTS.get("undo"),
            Feather.CORNER_UP_LEFT,
            () -> {
              workspace.project().undo();
              list.requestFocus();
            },
            Styles.SMALL,
            Styles.FLAT);
    undo.disableProperty().bind(workspace.project().canUndoProperty().not());
    HBox bar = new HBox(step, Controls.spacer(), undo);
    bar.getStyleClass().add("step-bar");
    return bar;
  }

  private void follow(Optional<OpenFindings> queue) {
    boolean first = model.review().isEmpty();
    shown = queue.orElse(null);
    model.follow(queue);
    Runnable waiting = onceCurrent;
    onceCurrent = null;
    if (waiting != null) {
      waiting.run();
    } else if (first) {
      takeKeyboard();
    }
  }

  /**
   * The tab's own header takes it in the same click, so this waits a frame. A tab that is left may
   * pass it to a fix, which Space would then press.
   */
  private void takeKeyboard() {
    workspace
        .services()
        .tasks()
        .afterFrame(
            () -> {
              if (getParent() != null
                  && getParent().isVisible()
                  && Controls.focusedIn(this).filter(node -> !(node instanceof Button)).isEmpty()
                  && workspace.focus().settings().filter(Focus.Settings::isInUse).isEmpty()) {
                list.requestFocus();
              }
            });
  }

  private void count(Review review) {
    OpenFindings queue = review.queue();
    String left =
        queue.size() == queue.total()
            ? TEXTS.get("left", queue.size())
            : TEXTS.get("left.of", queue.size(), queue.total());
    count.setText(
        review.skippedCount() == 0 ? left : TEXTS.get("left.skipped", left, review.skippedCount()));
    list.setAccessibleText(
        review
            .current()
            .map(
                open ->
                    DayStory.line(
                        queue.listings(), open.person(), open.day(), workspace.services()::hours))
            .orElse(left));
  }

  /** A key that is held down settles one finding, not all that follow. */
  private void type(KeyEvent event) {
    if (!repeating && !event.isShortcutDown() && !event.isAltDown()) {
      event.consume();
      card.type(event.getCharacter());
    }
  }

  /** A day without an open finding opens in the form. */
  private void correct(int dayRow) {
    if (!model.isCurrent() || !filter.equals(OpenFindings.Filter.NONE)) {
      kind.setValue(Optional.empty());
      search.clear();
      onceCurrent = () -> open(dayRow);
    } else {
      open(dayRow);
    }
  }

  private void open(int dayRow) {
    applyCss();
    layout();
    card.closeForm();
    model.move(
        review -> {
          DayRows days = review.queue().days();
          if (dayRow >= days.size()) {
            return;
          }
          if (dayRow >= 0 && review.goToDay(days.person(dayRow), days.day(dayRow))) {
            list.requestFocus();
          } else {
            card.openForm(dayRow);
          }
        });
  }
}
