package org.shiftlens.ui.attendance;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.DepartmentSettings;
import org.shiftlens.settings.Lens;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** Chooses the department to which all lists keep. It shows only where there are departments. */
final class DepartmentField {
  private static final Texts TEXTS = Texts.of(DepartmentField.class);
  private static final String ALL = "";
  private static final Lens<String> CHOSEN =
      Lens.of(DepartmentSettings.class, DepartmentSettings::only);

  private final Workspace workspace;
  private final ComboBox<String> box = new ComboBox<>();
  private final Field field;

  /** Those of the last result, which stay on offer while there is none. */
  private List<String> known = List.of();

  private boolean following;

  private DepartmentField(Form form) {
    workspace = form.workspace();
    box.setConverter(
        Controls.labels(
            name -> name.equals(ALL) ? TEXTS.get("departments.all") : Departments.labelOf(name),
            ""));
    box.valueProperty()
        .addListener(
            (property, old, name) -> {
              if (!following && name != null) {
                workspace
                    .project()
                    .edit(project -> CHOSEN.with(project, name.equals(ALL) ? null : name));
              }
            });
    field =
        form.custom(AttendanceField.DEPARTMENT, box)
            .shownWhen(project -> box.getItems().size() > 1);
  }

  static void addTo(Form form) {
    DepartmentField own = new DepartmentField(form);
    form.observe(project -> own.follow());
    form.workspace().results().stateProperty().addListener((property, old, state) -> own.follow());
  }

  private void follow() {
    Follower.outcome(workspace)
        .map(outcome -> outcome.listings().departments())
        .ifPresent(
            all ->
                known =
                    IntStream.range(0, all.exist() ? all.count() : 0)
                        .mapToObj(all::setting)
                        .toList());
    String chosen = Objects.toString(CHOSEN.find(workspace.project().get()), ALL);
    List<String> offered =
        Stream.of(List.of(ALL), known, List.of(chosen)).flatMap(List::stream).distinct().toList();
    following = true;
    if (!offered.equals(box.getItems())) {
      box.getItems().setAll(offered);
    }
    box.setValue(chosen);
    following = false;
    field.showIfDue();
  }
}
