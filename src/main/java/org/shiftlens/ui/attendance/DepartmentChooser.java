package org.shiftlens.ui.attendance;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.DepartmentSettings;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Lens;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/**
 * Chooses the department to which all of attendance's lists keep. It shows only where there are
 * departments.
 */
public final class DepartmentChooser extends ComboBox<String> {
  private static final Texts TEXTS = Texts.of(DepartmentChooser.class);
  private static final String ALL = "";
  private static final Lens<String> CHOSEN =
      Lens.of(DepartmentSettings.class, DepartmentSettings::only);

  private final Workspace workspace;

  /** Those of the last result, which stay on offer while there is none. */
  private List<String> known = List.of();

  private boolean following;

  public DepartmentChooser(Workspace workspace) {
    this.workspace = workspace;
    setId("department");
    Controls.named(this, AttendanceField.DEPARTMENT.label());
    setAccessibleHelp(AttendanceField.DEPARTMENT.help());
    setMinWidth(60);
    setMaxWidth(180);
    managedProperty().bind(visibleProperty());
    setConverter(
        Controls.labels(
            name -> name.equals(ALL) ? TEXTS.get("departments.all") : Departments.labelOf(name),
            ""));
    valueProperty()
        .addListener(
            (property, old, name) -> {
              if (!following && name != null) {
                workspace.edit(project -> CHOSEN.with(project, name.equals(ALL) ? null : name));
              }
            });
    workspace.observe(this::follow);
    workspace.results().stateProperty().addListener((property, old, state) -> follow());
  }

  private void follow() {
    Project project = workspace.project().get();
    known = project.sources().isEmpty() ? List.of() : known;
    Follower.outcome(workspace)
        .map(outcome -> outcome.listings().departments())
        .ifPresent(
            all ->
                known =
                    IntStream.range(0, all.exist() ? all.count() : 0)
                        .mapToObj(all::setting)
                        .toList());
    String chosen = Objects.toString(CHOSEN.find(project), ALL);
    List<String> offered =
        Stream.of(List.of(ALL), known, List.of(chosen)).flatMap(List::stream).distinct().toList();
    following = true;
    if (!offered.equals(getItems())) {
      getItems().setAll(offered);
    }
    setValue(chosen);
    following = false;
    setVisible(project.active() == AnalysisKind.ATTENDANCE && offered.size() > 1);
  }
}
