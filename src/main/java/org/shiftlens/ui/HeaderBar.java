package org.shiftlens.ui;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.export.Export;
import org.shiftlens.export.Tabular;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.attendance.DepartmentChooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Echo;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.ProjectModel;

/** The menus, the choice of analysis and department, and Export. */
final class HeaderBar extends HBox {
  private static final Texts TEXTS = Texts.of(HeaderBar.class);

  HeaderBar(MainWindow window, MenuBar menus) {
    getStyleClass().add("header-bar");
    menus.setMinWidth(USE_PREF_SIZE);
    getChildren().add(menus);
    window
        .workingProperty()
        .addListener(
            (property, was, working) -> {
              if (getChildren().size() == 1) {
                getChildren()
                    .addAll(
                        Controls.spacer(),
                        Controls.shownWhen(analyses(window), window.workingProperty()),
                        Controls.spacer(),
                        Controls.shownWhen(tools(window), window.workingProperty()));
              }
            });
  }

  private static Node analyses(MainWindow window) {
    ProjectModel model = window.workspace().project();
    SegmentedButton choice = new SegmentedButton();
    Echo echo = new Echo();
    for (AnalysisKind kind : AnalysisKind.values()) {
      ToggleButton button = Toggles.of("analysis-" + kind, kind);
      Toggles.onSelected(button, echo, () -> window.show(kind));
      Runnable mark = () -> button.setSelected(model.get().active() == kind);
      window.workspace().tables().observe(() -> echo.mute(mark));
      choice.getButtons().add(button);
    }
    return choice;
  }

  private static Node tools(MainWindow window) {
    HBox tools = new HBox(8, new DepartmentChooser(window.workspace()), export(window));
    tools.setAlignment(Pos.CENTER);
    return tools;
  }

  private static Node export(MainWindow window) {
    SplitMenuButton export = new SplitMenuButton();
    export.setId("export");
    export.setText(TEXTS.get("exportToExcel"));
    export.setGraphic(new FontIcon(Feather.DOWNLOAD));
    export.setMinWidth(USE_PREF_SIZE);
    export.getStyleClass().add(Styles.ACCENT);
    export.setOnAction(event -> window.export(Export.XLSX));
    for (Export<Tabular> format : Export.OF_TABLES) {
      export
          .getItems()
          .add(
              Controls.menuItem(
                  "export-" + format.id(), format.label() + "…", () -> window.export(format)));
    }
    AttendanceExports attendance = new AttendanceExports(window, "export-");
    export
        .getItems()
        .addAll(
            new SeparatorMenuItem(),
            attendance.timesheets(),
            attendance.payroll(),
            attendance.departments());
    export.disableProperty().bind(window.workspace().results().noResult());
    return export;
  }
}
