package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.records.codes.Codes;
import org.shiftlens.records.kinds.Code;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Lists each code that nothing explains, with its count, and takes all answers as one step. */
final class CodesPane extends VBox {
  private static final Texts TEXTS = Texts.of(CodesPane.class);
  private static final int MOST_CODES = 60;

  private final Workspace workspace;
  private final List<Supplier<Optional<Code>>> answers = new ArrayList<>();
  private final Label error = Controls.paragraph("", Styles.DANGER);

  /** What a code can be, beside a shift: work without times is a day off. */
  private record Meaning(String label, @Nullable TimeKind kind) {}

  CodesPane(Workspace workspace) {
    super(14);
    this.workspace = workspace;
    setId("codes");
    Meanings meanings = workspace.project().get().records().details().meanings();
    List<Codes.Unknown> unknown = new Codes(workspace.inputs(), meanings).unknown();
    GridPane grid = new GridPane();
    grid.setHgap(14);
    grid.setVgap(8);
    unknown.stream().limit(MOST_CODES).forEach(code -> addRow(grid, code));
    Button apply =
        Controls.button("codes-apply", TEXTS.get("codes.apply"), null, this::apply, Styles.ACCENT);
    getChildren().addAll(grid, Controls.unlessEmpty(error), apply);
  }

  private void addRow(GridPane grid, Codes.Unknown unknown) {
    String code = unknown.code();
    int row = answers.size();
    ComboBox<Meaning> meaning = Controls.named(new ComboBox<>(), code);
    meaning
        .getItems()
        .addAll(
            List.of(
                new Meaning(TEXTS.get("codes.shift"), null),
                new Meaning(Code.off(code).meaning(), TimeKind.WORK)));
    TimeKind.OF_LEAVE.forEach(kind -> meaning.getItems().add(new Meaning(kind.label(), kind)));
    meaning.setConverter(Controls.labels(Meaning::label, ""));
    meaning.getSelectionModel().selectFirst();
    meaning.setId("code-meaning-" + row);
    TextField times = input("code-times-" + row, TEXTS.get("codes.times"), 12);
    TextField unpaid = input("code-break-" + row, TEXTS.get("codes.break"), 9);
    Stream.of(times, unpaid)
        .forEach(
            input ->
                input
                    .visibleProperty()
                    .bind(meaning.valueProperty().map(chosen -> chosen.kind() == null)));
    grid.addRow(
        row,
        Controls.label(code, Styles.TEXT_BOLD),
        Controls.label(TEXTS.get("codes.cells", unknown.cells()), Styles.TEXT_MUTED),
        meaning,
        times,
        unpaid);
    answers.add(
        () -> {
          TimeKind kind = meaning.getValue().kind();
          if (kind != null) {
            return Optional.of(Code.of(code, kind));
          }
          return times.getText().isBlank()
              ? Optional.empty()
              : Optional.of(Code.ofShift(code, times.getText() + "/" + unpaid.getText()));
        });
  }

  private TextField input(String id, String prompt, int columns) {
    TextField input = Controls.named(new TextField(), prompt);
    input.setId(id);
    input.setPromptText(prompt);
    input.setPrefColumnCount(columns);
    input.setOnAction(event -> apply());
    return input;
  }

  /** A code that is left open is asked about again. */
  private void apply() {
    try {
      List<Code> given = answers.stream().flatMap(answer -> answer.get().stream()).toList();
      error.setText(given.isEmpty() ? TEXTS.get("codes.none") : "");
      workspace.edit(
          project -> {
            Project answered = project;
            for (Code code : given) {
              answered = code.answer().applyTo(answered);
            }
            return answered;
          });
    } catch (Refusal unreadable) {
      error.setText(unreadable.getMessage());
    }
  }
}
