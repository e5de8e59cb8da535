package org.shiftlens.ui.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.collections.ObservableListBase;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.review.OpenFinding;
import org.shiftlens.attendance.review.Review;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;

/**
 * The open findings as a list. The review keeps the choice, so the list's own selection is unused.
 */
final class QueueList extends ListView<Integer> {
  private static final Texts TEXTS = Texts.of(QueueList.class);
  private static final int ROW_HEIGHT = 42;
  private static final int PAGE = 10;

  private final ReviewModel model;
  private final Services services;
  private final List<Row> rows = new ArrayList<>();
  private final Indexes indexes = new Indexes();

  QueueList(ReviewModel model, Services services) {
    this.model = model;
    this.services = services;
    setItems(indexes);
    setId("review-list");
    getStyleClass().add("queue");
    setAccessibleHelp(TEXTS.get("list.keys"));
    setFixedCellSize(ROW_HEIGHT);
    setCellFactory(
        same -> {
          Row row = new Row();
          rows.add(row);
          services.tasks().afterFrame(row::appear);
          return row;
        });
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    model.observe(this::follow);
  }

  private void follow() {
    int size = model.review().map(review -> review.queue().size()).orElse(0);
    indexes.resize(size);
    rows.forEach(Row::show);
    int position = model.review().map(Review::position).orElse(-1);
    if (position >= 0
        && lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getHeight() > 0) {
      flow.layout();
      // The next one stays in view too.
      flow.scrollTo(Math.min(size - 1, position + 1));
      flow.scrollTo(position);
    }
  }

  private void press(KeyEvent event) {
    int position = model.review().map(Review::position).orElse(0);
    Integer target =
        switch (event.getCode()) {
          case UP, LEFT -> position - 1;
          case DOWN, RIGHT -> position + 1;
          case PAGE_UP -> position - PAGE;
          case PAGE_DOWN -> position + PAGE;
          case HOME -> 0;
          case END -> Integer.MAX_VALUE;
          default -> null;
        };
    if (target != null) {
      goTo(target, event.isShiftDown());
      event.consume();
    } else if (event.getCode() == KeyCode.A && event.isShortcutDown()) {
      model.move(Review::chooseAll);
      event.consume();
    }
  }

  private void goTo(int index, boolean extending) {
    model.move(extending ? review -> review.extendTo(index) : review -> review.goTo(index));
  }

  /** The numbers from 0 on, which take no room however many findings there are. */
  private static final class Indexes extends ObservableListBase<Integer> {
    private int size;

    void resize(int wanted) {
      int before = size;
      size = wanted;
      beginChange();
      if (wanted > before) {
        nextAdd(before, wanted);
      } else if (wanted < before) {
        nextRemove(wanted, Collections.nCopies(before - wanted, -1));
      }
      endChange();
    }

    @Override
    public Integer get(int index) {
      return index;
    }

    @Override
    public int size() {
      return size;
    }
  }

  private final class Row extends ListCell<Integer> {
    private final Label name = Controls.label("", "queue-name");
    private final Label date = Controls.label("", "queue-detail");
    private final Label finding = Controls.label("", "queue-detail");
    private final Label amount = Controls.label("", "queue-detail");
    private final VBox lines =
        new VBox(
            new HBox(8, name, Controls.spacer(), date),
            new HBox(8, finding, Controls.spacer(), amount));

    private boolean appeared;

    Row() {
      setPrefWidth(0);
      lines.setAlignment(Pos.CENTER_LEFT);
      List.of(date, amount).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
      addEventFilter(
          MouseEvent.MOUSE_PRESSED,
          event -> {
            event.consume();
            QueueList.this.requestFocus();
            if (!isEmpty() && event.isShortcutDown()) {
              model.move(review -> review.toggle(getIndex()));
            } else if (!isEmpty()) {
              goTo(getIndex(), event.isShiftDown());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Integer item, boolean empty) {
      super.updateItem(item, empty);
      show();
    }

    /** New rows appear in turn, since styling all at once would hold the window. */
    void appear() {
      appeared = true;
      show();
      applyCss();
    }

    void show() {
      int index = getIndex();
      Review review =
          model
              .review()
              .filter(own -> appeared && !isEmpty() && index >= 0 && index < own.queue().size())
              .orElse(null);
      setGraphic(review == null ? null : lines);
      pseudoClassStateChanged(
          PseudoClass.getPseudoClass("chosen"), review != null && review.isChosen(index));
      pseudoClassStateChanged(
          PseudoClass.getPseudoClass("current"), review != null && review.position() == index);
      if (review != null) {
        DayRows days = review.queue().days();
        OpenFinding open = review.queue().get(index);
        long measured = days.amount(open.finding(), open.rowIn(days));
        name.setText(days.people().name(open.person()));
        date.setText(DayStory.date(open.day()));
        finding.setText(
            review.isSkipped(index)
                ? TEXTS.get("list.skipped", open.finding().label())
                : open.finding().label());
        amount.setText(measured == Millis.NONE ? "" : services.hours(measured));
        lines.setOpacity(review.isSkipped(index) ? 0.6 : 1);
      }
    }
  }
}
