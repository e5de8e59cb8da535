package org.shiftlens.ui;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.projects.ProjectActions;
import org.shiftlens.ui.projects.Recovery;
import org.shiftlens.ui.projects.Sample;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** What the window shows before there is a project. */
final class WelcomeView extends StackPane {
  private static final Texts TEXTS = Texts.of(WelcomeView.class);
  private static final int MOST_RECENT = 5;

  private final ProjectActions projects;

  private final VBox column = new VBox();

  WelcomeView(Workspace workspace, ProjectActions projects, Consumer<AnalysisKind> startEmpty) {
    this.projects = projects;

    setId("welcome");
    ImageView icon = new ImageView(AppIcons.LARGEST);
    icon.setFitWidth(64);
    icon.setFitHeight(64);
    HBox title =
        Controls.row(
            16,
            icon,
            new VBox(
                2,
                Controls.label("Shiftlens", Styles.TITLE_1),
                Controls.paragraph(TEXTS.get("welcome.claim"), Styles.TEXT_MUTED)));

    Button open =
        Controls.button(
            "welcome-open",
            TEXTS.get("welcome.open"),
            Feather.FOLDER,
            new SourceActions(workspace)::chooseFiles,
            Styles.ACCENT);
    Button sample =
        Controls.button(
            "welcome-sample",
            TEXTS.get("welcome.sample"),
            Feather.PLAY,
            () -> projects.open(Sample.COMPANY));
    HBox buttons = new HBox(10, open, sample);
    buttons.setAlignment(Pos.CENTER);
    VBox dropZone =
        new VBox(
            Controls.label(TEXTS.get("welcome.drop"), Styles.TITLE_4),
            Controls.label(TEXTS.get("welcome.formats"), Styles.TEXT_MUTED),
            buttons);
    dropZone.getStyleClass().add("drop-zone");

    VBox recent = new VBox();
    projects.recent().addListener((InvalidationListener) changed -> fillRecent(recent));
    fillRecent(recent);
    VBox starts = new VBox();
    for (AnalysisKind kind : AnalysisKind.values()) {
      starts
          .getChildren()
          .add(link("start-" + kind, kind.label(), kind.help(), () -> startEmpty.accept(kind)));
    }
    VBox samples = new VBox();
    for (Sample each : Sample.values()) {
      samples
          .getChildren()
          .add(link("sample-" + each, each.label(), each.label(), () -> projects.open(each)));
    }
    HBox lists =
        new HBox(
            24,
            list("welcome.start", starts),
            list("welcome.samples", samples),
            list("welcome.recent", recent));

    column.getStyleClass().add("welcome-column");
    column
        .getChildren()
        .addAll(
            title, dropZone, lists, Controls.paragraph(TEXTS.get("welcome.privacy"), "field-help"));
    getChildren().add(column);
    workspace
        .services()
        .tasks()
        .quietly(projects.recovery()::findDraft, draft -> draft.ifPresent(this::offer));
  }

  private void offer(Recovery.Draft draft) {
    Label text =
        Controls.paragraph(
            draft
                .origin()
                .map(file -> TEXTS.get("recover.named", ProjectActions.nameOf(file)))
                .orElse(TEXTS.get("recover.untitled")));
    HBox banner = Controls.row(10, text, Controls.spacer());
    Runnable close = () -> column.getChildren().remove(banner);
    banner
        .getChildren()
        .addAll(
            Controls.button(
                "recover",
                TEXTS.get("recover"),
                null,
                () -> {
                  close.run();
                  projects.recover(draft);
                },
                Styles.ACCENT),
            Controls.button(
                "recover-discard",
                TEXTS.get("recover.discard"),
                null,
                () -> {
                  close.run();
                  projects.recovery().discard(draft);
                }));

    banner.getStyleClass().add("banner");
    column.getChildren().add(1, banner);
  }

  private void fillRecent(VBox recent) {
    recent
        .getChildren()
        .setAll(
            projects.recent().stream()
                .limit(MOST_RECENT)
                .map(
                    file ->
                        link(
                            "recent",
                            ProjectActions.nameOf(file),
                            file.toString(),
                            () -> projects.open(file)))
                .toList());
    recent
        .getChildren()
        .add(
            link(
                "welcome-project",
                TEXTS.get("menu.openProject"),
                TEXTS.get("menu.openProject"),
                projects::choose));
  }

  private static Node list(String key, Node links) {
    VBox list = new VBox(4, Controls.label(TEXTS.get(key), "section-title"), links);
    list.setPrefWidth(230);
    return list;
  }

  private static Node link(String id, String text, String tip, Runnable action) {
    Hyperlink link = Controls.link(id, text, action);
    link.setMnemonicParsing(false);
    // The first tooltip takes long to make, and the start needs none.
    link.setOnMouseEntered(
        event ->
            link.setTooltip(
                Objects.requireNonNullElseGet(link.getTooltip(), () -> new Tooltip(tip))));
    link.setAccessibleHelp(tip);

    return link;
  }
}
