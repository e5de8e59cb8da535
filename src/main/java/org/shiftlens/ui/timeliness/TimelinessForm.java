package org.shiftlens.ui.timeliness;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Texts;
import org.shiftlens.timeliness.Check;
import org.shiftlens.timeliness.CheckPart;
import org.shiftlens.timeliness.Timeliness;
import org.shiftlens.timeliness.TimelinessField;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.ColumnChoosers;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.ItemList;
import org.shiftlens.ui.form.TypedValue;
import org.shiftlens.ui.sources.SourceButton;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.workspace.Workspace;

/** A card for each check, and then what holds for all of them. */
public final class TimelinessForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(TimelinessForm.class);
  private static final Lens<Timeliness> SETTINGS = Lens.of(Project.class, Project::timeliness);

  @Override
  public void fill(Form form) {
    Workspace workspace = form.workspace();
    form.add(
        Slot.CHECKED,
        Map.of(
            TimelinessField.CHECKS,
            () ->
                form.custom(
                    TimelinessField.CHECKS,
                    new ItemList<>(
                        workspace,
                        SETTINGS.then(Timeliness::checks),
                        (index, check, remove) -> card(workspace, index, check, remove),
                        "add-check",
                        TEXTS.get("addCheck"),
                        () -> likeLast(workspace.project().get().timeliness().checks())))));
    earlierEnd(form);
    form.zone();
  }

  @Override
  public Node laneChooser(Workspace workspace) {
    return ColumnChoosers.lanes(
        workspace,
        TimelinessField.LANES,
        Slot.CHECKED,
        SETTINGS.then(Timeliness::lanes),
        TEXTS.get("byRow"));
  }

  /** The question appears once a row raises it, and stays with its answer. */
  private static void earlierEnd(Form form) {
    Workspace workspace = form.workspace();
    Field field = form.field(TimelinessField.EARLIER_END);
    Predicate<Project> asked =
        project ->
            project.timeliness().earlierEnd() != null
                || workspace.results().errors().stream()
                    .anyMatch(issue -> issue.setting() == TimelinessField.EARLIER_END);
    field.shownWhen(asked);
    workspace.results().stateProperty().addListener((property, old, state) -> field.showIfDue());
  }

  private static Node card(Workspace workspace, int index, Lens<Check> check, Runnable remove) {
    Form card = new Form(workspace, slot -> new SourceButton(workspace, slot));
    card.getStyleClass().add("check-card");
    card.getStylesheets().add(StyleSheets.of(TimelinessForm.class, "timeliness.css"));
    card.getChildren().add(heading(workspace, index, check, remove));
    card.column(CheckPart.START.of(index), Slot.CHECKED, check.then(Check::start));
    card.column(CheckPart.END.of(index), Slot.CHECKED, check.then(Check::end));
    card.typed(CheckPart.ALLOWED.of(index), check.then(Check::allowed), Values.text(""));
    card.getChildren().add(tally(workspace, index));
    return card;
  }

  /** Above the grid there is room for the figures of few checks, so each card repeats its own. */
  private static Node tally(Workspace workspace, int index) {
    Label tally = Controls.paragraph("", "field-label");
    tally.setId("tally-" + index);
    tally
        .textProperty()
        .bind(
            workspace
                .results()
                .totalsProperty()
                .map(
                    totals -> {
                      int checks = workspace.project().get().timeliness().checks().size();
                      boolean oneEach =
                          checks > 1 && index < checks && totals.figures().size() == checks;
                      return oneEach ? totals.figures().get(index).value().text() : "";
                    }));
    return Controls.unlessEmpty(tally);
  }

  /** The check's name, which can be typed over. */
  private static Node heading(Workspace workspace, int index, Lens<Check> check, Runnable remove) {
    TextField name = Controls.textField(Field.idOf(CheckPart.NAME.of(index)));
    name.setPromptText(TEXTS.get("namePrompt", Check.BLANK.title()));
    TypedValue.tie(workspace, check.then(Check::name), name, Values.text(""), error -> {});
    HBox.setHgrow(name, Priority.ALWAYS);
    Button removal =
        Controls.iconButton(
            "remove-check-" + index, TEXTS.get("removeCheck"), Feather.TRASH_2, remove);
    workspace
        .tables()
        .observe(
            () -> removal.setDisable(workspace.project().get().timeliness().checks().size() < 2));
    return new HBox(4, Controls.named(name, CheckPart.NAME.help()), removal);
  }

  /** A new check starts as a copy, so that the result stays in view while it is changed. */
  private static Check likeLast(List<Check> checks) {
    Check last = checks.isEmpty() ? Check.BLANK : checks.get(checks.size() - 1);
    return new Check(
        TEXTS.get("newCheck", checks.size() + 1), last.start(), last.end(), last.allowed());
  }
}
