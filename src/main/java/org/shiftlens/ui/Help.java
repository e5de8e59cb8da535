package org.shiftlens.ui;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;

/** The help that comes with the app. */
final class Help {
  private static final Texts TEXTS = Texts.of(Help.class);

  private Help() {}

  static void showGuide() {
    VBox page = new VBox(8);
    page.setPadding(new Insets(0, 16, 0, 0));
    for (String topic : List.of("steps", "colours")) {
      addTopic(page, TEXTS.get("help." + topic), TEXTS.get("help." + topic + ".text"));
    }
    for (CompareResult result : CompareResult.values()) {
      addTopic(page, result.label(), result.help() + " " + TEXTS.of(result));
    }
    for (AnalysisKind kind :
        List.of(
            AnalysisKind.ATTENDANCE,
            AnalysisKind.JOIN,
            AnalysisKind.TIMELINESS,
            AnalysisKind.ROSTER)) {
      addTopic(page, kind.label(), TEXTS.of(kind));
    }
    addTopic(page, TEXTS.get("help.keys"), TEXTS.get("help.keys.text"));
    ScrollPane scroller = Controls.scroller(page);
    scroller.setId("help");
    scroller.setPrefSize(680, 520);
    scroller.setMinHeight(400);
    show(TEXTS.get("menu.guide"), scroller);
  }

  static void showAbout() {
    String version = Objects.toString(Help.class.getPackage().getImplementationVersion(), "");
    show(
        TEXTS.get("menu.about"),
        Prompt.body(TEXTS.get("about", version, TEXTS.get("welcome.privacy"))));
  }

  private static void addTopic(VBox page, String title, String text) {
    page.getChildren()
        .add(new VBox(2, Controls.label(title, "field-label"), Controls.paragraph(text)));
  }

  private static void show(String title, Node content) {
    Prompt dialog = new Prompt(title, content);
    dialog.offer(TEXTS.get("help.close"), ButtonData.CANCEL_CLOSE, () -> {});
    dialog.initModality(Modality.NONE);
    dialog.setResizable(true);
    dialog.ask();
  }
}
