package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Total;
import org.shiftlens.records.RecordField;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Preview;
import org.shiftlens.ui.workspace.Previews;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/**
 * One question that the files cannot settle: a button for each answer, beside what it would give.
 */
final class QuestionPage extends ScrollPane {
  private static final Texts TEXTS = Texts.of(QuestionPage.class);

  /** Beyond this many answers, each shows only the figures in which they differ. */
  private static final int FEW_ANSWERS = 6;

  private static final double ANSWER_WIDTH = 300;

  private final Workspace workspace;
  private final Previews previews;
  private final Label question = Controls.paragraph("", Styles.TITLE_4);
  private final Label help = Controls.paragraph("", Styles.TEXT_MUTED);
  private final GridPane answers = new GridPane();
  private final List<FlowPane> outcomes = new ArrayList<>();
  private final Hyperlink toSetting = new Hyperlink();
  private List<Preview> shown = List.of();
  private @Nullable Setting asked;
  private boolean answeredHere;

  QuestionPage(Workspace workspace) {
    this.workspace = workspace;
    this.previews = new Previews(workspace);
    setId("question");
    workspace
        .results()
        .stateProperty()
        .addListener(
            (property, old, state) -> answeredHere &= !(state instanceof ResultState.Done));
    question.setId("question-text");
    answers.getStyleClass().add("answers");
    ColumnConstraints buttons = new ColumnConstraints();
    buttons.setMinWidth(USE_PREF_SIZE);
    ColumnConstraints figures = new ColumnConstraints(0, 0, Double.MAX_VALUE);
    figures.setHgrow(Priority.ALWAYS);
    answers.getColumnConstraints().addAll(buttons, figures);
    VBox page = new VBox(question, help, answers, toSetting);
    toSetting.setId("question-setting");
    // Some fields appear only once their column has been found.
    workspace
        .results()
        .usedProperty()
        .addListener(
            (property, old, used) -> workspace.services().tasks().afterFrame(this::followForm));
    page.getStyleClass().add("question-page");
    setContent(new StackPane(page));
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    Controls.followFocus(this);
    workspace.services().decimalHours().addListener((property, old, decimal) -> preview(shown));
  }

  void ask(SettingIssue issue) {
    question.setText(issue.message());
    asked = issue.setting();
    toSetting.setText(TEXTS.get("question.setting", issue.setting().label()));
    toSetting.setOnAction(
        event -> workspace.focus().settings().ifPresent(form -> form.reveal(issue.setting())));
    answers.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("many"), issue.answers().size() > FEW_ANSWERS);
    answers.getChildren().clear();
    outcomes.clear();
    boolean ofCodes = issue.setting() == RecordField.CODE;
    List<Answer> offered = ofCodes ? List.of() : issue.answers();
    help.setText(TEXTS.get(ofCodes ? "codes.help" : "question.help"));
    if (ofCodes) {
      answers.add(new CodesPane(workspace), 0, 0, 2, 1);
    }
    offered.forEach(this::add);
    setVvalue(0);
    previews.start(offered, this::preview);
    workspace
        .services()
        .tasks()
        .afterFrame(
            () -> {
              followForm();
              takeKeyboard();
            });
  }

  private void followForm() {
    toSetting.setVisible(
        workspace.focus().settings().filter(form -> asked != null && form.has(asked)).isPresent());
  }

  /** The question gets it and no answer, so that a stray key gives none. A form in use keeps it. */
  private void takeKeyboard() {
    if (answeredHere || workspace.focus().settings().filter(Focus.Settings::isInUse).isEmpty()) {
      question.requestFocus();
    }
    answeredHere = false;
  }

  private void add(Answer answer) {
    int row = outcomes.size();
    Button button =
        Controls.button(
            "answer-" + row,
            answer.label(),
            null,
            () -> {
              answeredHere = true;
              workspace.give(answer);
            },
            Styles.ACCENT,
            Styles.BUTTON_OUTLINED);
    button.setWrapText(true);
    button.setMinSize(120, USE_PREF_SIZE);
    button.setMaxWidth(ANSWER_WIDTH);
    FlowPane outcome = new FlowPane();
    outcome.setId("preview-" + row);
    outcome.getStyleClass().add("totals");
    outcomes.add(outcome);
    answers.addRow(row, button, outcome);
  }

  private void preview(List<Preview> all) {
    shown = all;
    List<List<Total>> figures = figuresOf(all);
    Predicate<Total> differs =
        total -> figures.stream().anyMatch(other -> !other.isEmpty() && !other.contains(total));
    boolean brief =
        all.size() > FEW_ANSWERS && figures.stream().flatMap(List::stream).anyMatch(differs);
    for (int row = 0; row < all.size(); row++) {
      List<Node> parts = new ArrayList<>();
      if (all.get(row) instanceof Preview.Remark remark) {
        parts.add(remark(remark.text(), outcomes.get(row)));
      }
      figures.get(row).stream()
          .filter(differs)
          .forEach(total -> parts.add(figure(total, "total-value")));
      figures.get(row).stream()
          .filter(total -> !brief && !differs.test(total))
          .forEach(total -> parts.add(figure(total, Styles.TEXT_MUTED)));
      outcomes.get(row).getChildren().setAll(parts);
    }
  }

  /** Bad records are a figure too, since an answer that leaves many out is likely the wrong one. */
  private static List<List<Total>> figuresOf(List<Preview> all) {
    boolean anyBad =
        all.stream().anyMatch(each -> each instanceof Preview.Figures run && run.badRecords() > 0);
    List<List<Total>> figures = new ArrayList<>();
    for (Preview preview : all) {
      List<Total> totals = new ArrayList<>();
      if (preview instanceof Preview.Figures run) {
        totals.addAll(run.totals());
        if (anyBad) {
          totals.add(
              new Total(TEXTS.get("question.bad"), Cell.ofNumber((double) run.badRecords()), null));
        }
      }
      figures.add(totals);
    }
    return figures;
  }

  private static Node remark(String text, Region room) {
    Label remark = Controls.paragraph(text, Styles.TEXT_MUTED);
    remark.prefWidthProperty().bind(room.widthProperty());
    return remark;
  }

  private Node figure(Total total, String style) {
    return new HBox(
        6,
        Controls.label(total.label(), Styles.TEXT_MUTED),
        Controls.label(TotalsBar.textOf(total.value(), workspace.services()), style));
  }
}
