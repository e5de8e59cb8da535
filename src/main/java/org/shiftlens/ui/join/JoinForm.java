package org.shiftlens.ui.join;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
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
import org.shiftlens.join.KeptTargets;
import org.shiftlens.join.Operation;
import org.shiftlens.join.SideFields;
import org.shiftlens.join.Statistic;
import org.shiftlens.join.TemporalJoin;
import org.shiftlens.project.Project;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.form.Bond;
import org.shiftlens.ui.form.ColumnChoosers;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.ItemList;
import org.shiftlens.ui.form.Lens;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** The relationship first, since the columns are mostly guessed right. */
public final class JoinForm implements AnalysisForm {
  private static final Texts TEXTS = Texts.of(JoinForm.class);
  private static final Lens<TemporalJoin> JOIN = Lens.of(Project::join);
  private static final Lens<JoinOutput> OUTPUT = JOIN.then(TemporalJoin::output);

  @Override
  public void fill(Form form) {
    Field relationship =
        form.custom(
            JoinField.RELATION,
            new RelationshipPicker(form.workspace(), JOIN.then(TemporalJoin::relationship)));
    form.observe(project -> relationship.setHelp(project.join().relationship().help()));
    form.text(JoinField.DISTANCE, JOIN.then(TemporalJoin::distance))
        .shownWhen(project -> project.join().relationship().takesDistance());
    side(form, SideFields.TARGET, JOIN.then(TemporalJoin::target));
    side(form, SideFields.JOIN, JOIN.then(TemporalJoin::join));
    form.section(TEXTS.get("result"));
    output(form);
    form.zone();
  }

  private static void side(Form form, SideFields fields, Lens<JoinSide> side) {
    Slot slot = fields.slot();
    Lens<SpanColumns> span = side.then(JoinSide::span);
    form.section(slot.label());
    form.columns(fields.identifiers(), slot, side.then(JoinSide::identifiers));
    form.column(fields.from(), slot, span.then(SpanColumns::from));
    form.column(fields.to(), slot, span.then(SpanColumns::to));
    Form more =
        form.folded(
            "fold-dates-" + slot,
            TEXTS.get("separateDates"),
            project -> span.get(project).date() != null || span.get(project).duration() != null);
    more.column(fields.date(), slot, span.then(SpanColumns::date));
    more.column(fields.endDate(), slot, span.then(SpanColumns::endDate));
    more.column(fields.duration(), slot, span.then(SpanColumns::duration));
  }

  private static void output(Form form) {
    Workspace workspace = form.workspace();
    Field kept =
        form.choice(JoinField.KEPT, List.of(KeptTargets.values()), OUTPUT.then(JoinOutput::kept));
    Field operation =
        form.choice(
                JoinField.OPERATION,
                List.of(Operation.values()),
                OUTPUT.then(JoinOutput::operation))
            .shownWhen(project -> OUTPUT.get(project).kept() != KeptTargets.UNMATCHED);
    form.observe(
        project -> {
          kept.setHelp(OUTPUT.get(project).kept().help());
          operation.setHelp(OUTPUT.get(project).operation().help());
        });
    form.flag(JoinField.RELATION_COLUMN, OUTPUT.then(JoinOutput::relationColumn))
        .shownWhen(project -> OUTPUT.get(project).listsPairs());
    form.custom(
            JoinField.STATISTIC,
            new ItemList<>(
                workspace,
                OUTPUT.then(JoinOutput::statistics),
                (index, item, remove) -> statistic(workspace, index, item, remove),
                "add-statistic",
                TEXTS.get("addStatistic"),
                () -> new ColumnStatistic(Statistic.SUM, null)))
        .shownWhen(project -> OUTPUT.get(project).summarises());
  }

  private static Node statistic(
      Workspace workspace, int index, Lens<ColumnStatistic> item, Runnable remove) {
    ComboBox<Statistic> kind =
        new ComboBox<>(FXCollections.observableArrayList(Statistic.values()));
    kind.setConverter(Controls.labels(Statistic::label, ""));
    Bond.tie(workspace, item.then(ColumnStatistic::statistic), kind.valueProperty());
    ComboBox<?> column =
        ColumnChoosers.one(workspace, Slot.JOIN, item.then(ColumnStatistic::column));
    HBox row =
        new HBox(
            4,
            half(kind, "statistic-" + index, TEXTS.get("statistic")),
            half(column, "statistic-column-" + index, TEXTS.get("statisticColumn")),
            Controls.iconButton(
                "remove-statistic-" + index, TEXTS.get("removeStatistic"), Feather.X, remove));
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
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
