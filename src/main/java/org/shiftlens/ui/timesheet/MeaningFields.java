package org.shiftlens.ui.timesheet;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Setting;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.support.Controls;

/** What the user has said that types and statuses mean, each with a button that takes it back. */
public final class MeaningFields {
  private static final Texts TEXTS = Texts.of(MeaningFields.class);
  private static final Lens<Meanings> MEANINGS =
      Lens.of(Project.class, Project::records)
          .then(RecordColumns::details)
          .then(RecordDetails::meanings);

  private MeaningFields() {}

  /** They show only while there is something to list. */
  public static void fill(Form form) {
    list(
        form,
        RecordField.LEAVE_KIND,
        MEANINGS.then(Meanings::types),
        each -> TEXTS.get("meaning", each.type(), each.kind().label()));
    list(
        form,
        RecordField.CODE,
        MEANINGS.then(Meanings::codes),
        each -> TEXTS.get("meaning", each.code(), each.meaning()));
    list(
        form,
        RecordField.STATUS_MEANS,
        MEANINGS.then(Meanings::statuses),
        each -> TEXTS.get("meaning", each.status(), each.means().label()));
  }

  private static <T> void list(
      Form form, Setting setting, Lens<List<T>> items, Function<T, String> text) {
    VBox rows = new VBox();
    ObjectProperty<List<T>> chosen = new SimpleObjectProperty<>(List.of());
    chosen.addListener(
        (property, old, now) -> {
          rows.getChildren().clear();
          for (T item : now) {
            Runnable forget =
                () -> form.workspace().editList(items, list -> list.removeIf(item::equals));
            HBox row =
                new HBox(
                    Controls.paragraph(text.apply(item)),
                    Controls.spacer(),
                    Controls.iconButton(
                        Field.idOf(setting) + "-forget-" + rows.getChildren().size(),
                        TEXTS.get("meaning.forget"),
                        Feather.X,
                        forget));
            row.getStyleClass().add("reading");
            rows.getChildren().add(row);
          }
        });
    form.observe(project -> chosen.set(items.get(project)));
    form.custom(setting, rows).shownWhen(project -> !items.get(project).isEmpty());
  }
}
