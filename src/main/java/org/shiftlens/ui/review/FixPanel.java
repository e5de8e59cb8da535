package org.shiftlens.ui.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.review.Fix;
import org.shiftlens.attendance.review.OpenFinding;
import org.shiftlens.attendance.review.Reasons;
import org.shiftlens.attendance.review.Review;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;

/** The fixes that suit the chosen findings, each on its key. A fix keeps its key and its place. */
final class FixPanel extends VBox {
  private static final Texts TEXTS = Texts.of(FixPanel.class);

  /** So many are tried at once, to tell whether a fix suits. For more, all fixes are offered. */
  private static final int MOST_TRIED = 20;

  private final ReviewModel model;
  private final Runnable done;
  private final Map<String, Button> buttonOfKey = new HashMap<>();
  private final Label supplied = Controls.paragraph("", "fix-detail");
  private final Button supply;
  private final Map<Fix, Button> leave = new LinkedHashMap<>();
  private final List<Button> excuses = new ArrayList<>();
  private final TextField reason =
      Controls.prompting(new TextField(), "fix-reason", TEXTS.get("fix.reason"));
  private List<String> reasons = List.of();

  /** {@code done} takes the keyboard back; {@code other} opens the form for any correction. */
  FixPanel(ReviewModel model, Runnable done, Runnable other) {
    this.model = model;
    this.done = done;
    supply =
        button(
            "supply",
            TEXTS.get("key.supply"),
            TEXTS.get("fix.supply"),
            () -> model.apply(new Fix.Supply()));
    supplied.setId("fix-supplied");
    for (TimeKind kind : Fix.LEAVE) {
      Fix fix = new Fix.Book(kind);
      leave.put(
          fix, button(kind.name(), TEXTS.get("key." + kind), kind.label(), () -> model.apply(fix)));
    }
    IntStream.range(0, 4)
        .forEach(
            index ->
                excuses.add(
                    button(
                        "excuse-" + (index + 1),
                        Integer.toString(index + 1),
                        "",
                        () -> model.apply(new Fix.Excuse(reasons.get(index))))));
    Button own = button("own", TEXTS.get("key.own"), TEXTS.get("fix.own"), this::askForReason);
    reason.managedProperty().bind(reason.visibleProperty());
    reason.setVisible(false);
    reason.focusedProperty().addListener((property, was, focused) -> reason.setVisible(focused));
    reason.addEventHandler(KeyEvent.KEY_PRESSED, this::pressInReason);
    Controls.shownWhen(own, reason.visibleProperty().not());
    Button skip =
        button(
            "skip", TEXTS.get("key.skip"), TEXTS.get("fix.skip"), () -> model.move(Review::skip));
    buttonOfKey.put(" ", skip);
    getChildren()
        .add(
            new HBox(
                16,
                column(
                    "fix.times",
                    Stream.of(
                        supply,
                        supplied,
                        button("other", TEXTS.get("key.other"), TEXTS.get("fix.other"), other),
                        skip)),
                column("fix.leave", leave.values().stream()),
                column("fix.excuse", Stream.concat(excuses.stream(), Stream.of(own, reason)))));
  }

  void show(Review review) {
    DayRows days = review.queue().days();
    List<OpenFinding> chosen = review.chosen();
    Predicate<Fix> suits =
        fix ->
            chosen.size() > MOST_TRIED
                || chosen.stream().anyMatch(open -> !fix.on(open, days).isEmpty());
    supply.setDisable(!suits.test(new Fix.Supply()));
    supplied.setText(
        chosen.size() == 1
            ? new Fix.Supply()
                .on(chosen.get(0), days).stream()
                    .map(each -> "→ " + each.summary())
                    .collect(Collectors.joining("\n"))
            : "");
    boolean lacksTime = suits.test(new Fix.Book(TimeKind.VACATION));
    leave.values().forEach(button -> button.setDisable(!lacksTime));
    reasons =
        Reasons.of(
            chosen.stream().map(OpenFinding::finding).collect(Collectors.toSet()),
            model.corrections());
    for (int index = 0; index < excuses.size(); index++) {
      excuses.get(index).setText(index < reasons.size() ? reasons.get(index) : "");
      excuses.get(index).setVisible(index < reasons.size());
      excuses.get(index).setManaged(index < reasons.size());
    }
  }

  /** Presses the button of a typed character, if it has one that suits. */
  void type(String character) {
    Button button = buttonOfKey.get(character.toUpperCase(Locale.ROOT));
    if (button != null && button.isVisible()) {
      button.fire();
    }
  }

  private void askForReason() {
    reason.clear();
    reason.setVisible(true);
    applyCss();
    reason.requestFocus();
  }

  private void pressInReason(KeyEvent event) {
    boolean given = event.getCode() == KeyCode.ENTER && !reason.getText().isBlank();
    if (given) {
      model.apply(new Fix.Excuse(reason.getText().strip()));
    }
    if (given || event.getCode() == KeyCode.ESCAPE) {
      event.consume();
      done.run();
    }
  }

  private Button button(String id, String key, String text, Runnable action) {
    Button button =
        Controls.button(
            "fix-" + id,
            text,
            null,
            () -> {
              done.run();
              action.run();
            },
            "fix");
    Label cap = Controls.label(key, "key-cap");
    button.setGraphic(cap);
    button.setAccessibleHelp(key);
    button.setMinWidth(0);
    button.setMaxWidth(Double.MAX_VALUE);
    buttonOfKey.put(key, button);
    return button;
  }

  private static VBox column(String title, Stream<? extends Node> nodes) {
    VBox column = new VBox(4, Controls.label(TEXTS.get(title), "field-label"));
    nodes.forEach(column.getChildren()::add);
    column.setPrefWidth(100);
    HBox.setHgrow(column, Priority.ALWAYS);
    return column;
  }
}
