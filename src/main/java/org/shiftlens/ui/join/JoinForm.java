package org.shiftlens.ui.join;

import java.util.Map;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.join.ColumnStatistic;
import org.shiftlens.join.JoinField;
import org.shiftlens.join.JoinOutput;
import org.shiftlens.join.JoinSide;
import org.shiftlens.join.Statistic;
import org.shiftlens.join.TemporalJoin;
import org.shiftlens.project.Project;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Bond;
import org.shiftlens.ui.form.ColumnChoosers;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.ItemList;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** The relationship first, since the columns are mostly guessed right. */
public final class JoinForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(JoinForm.class);
  private static final Lens<TemporalJoin> JOIN = Lens.of(Project.class, Project::join);

  @Override
  public void fill(Form form) {
    Workspace workspace = form.workspace();
    form.add(
        JoinField.Where.RELATION,
        Map.of(
            JoinField.RELATION,
            () ->
                form.custom(
                    JoinField.RELATION,
                    new RelationshipPicker(workspace, JOIN.then(TemporalJoin::relationship)))));
    side(form, Slot.TARGET, JOIN.then(TemporalJoin::target).then(JoinSide::span));
    side(form, Slot.JOIN, JOIN.then(TemporalJoin::join).then(JoinSide::span));
    form.section(TEXTS.get("result"));
    form.add(JoinField.Where.RESULT, Map.of(JoinField.STATISTIC, () -> statistics(form)));
    form.zone();
    form.observe(
        project -> {
          form.field(JoinField.RELATION).setHelp(project.join().relationship().help());
          form.field(JoinField.KEPT).setHelp(project.join().output().kept().help());
          form.field(JoinField.OPERATION).setHelp(project.join().output().operation().help());
        });
  }

  private static void side(Form form, Slot slot, Lens<SpanColumns> span) {
    form.section(slot.label());
    form.add(slot);
    form.folded(
            "fold-dates-" + slot,
            TEXTS.get("separateDates"),
            project -> span.get(project).date() != null || span.get(project).duration() != null)
        .add(new Section.Rare(slot));
  }

  private static Field statistics(Form form) {
    Workspace workspace = form.workspace();
    return form.custom(
        JoinField.STATISTIC,
        new ItemList<>(
            workspace,
            Lens.of(JoinOutput.class, JoinOutput::statistics),
            (index, item, remove) -> statistic(workspace, index, item, remove),
            "add-statistic",
            TEXTS.get("addStatistic"),
            () -> new ColumnStatistic(Statistic.SUM, null)));
  }

  private static Node statistic(
      Workspace workspace, int index, Lens<ColumnStatistic> item, Runnable remove) {
    ComboBox<Statistic> kind =
        new ComboBox<>(FXCollections.observableArrayList(Statistic.values()));
    kind.setConverter(Controls.labels(Statistic::label, ""));
    Bond.tie(workspace, item.then(ColumnStatistic::statistic), kind.valueProperty());
    ComboBox<?> column =
        ColumnChoosers.one(workspace, Slot.JOIN, item.then(ColumnStatistic::column));
    return Controls.row(
        4,
        half(kind, "statistic-" + index, TEXTS.get("statistic")),
        half(column, "statistic-column-" + index, TEXTS.get("statisticColumn")),
        Controls.iconButton(
            "remove-statistic-" + index, TEXTS.get("removeStatistic"), Feather.X, remove));
  }

  private static Node half(Control control, String id, String name) {
    control.setId(id);
    control.setMinWidth(0);
    control.setPrefWidth(100);
    control.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(control, Priority.ALWAYS);
    return Controls.named(control, name);
  }
}
