package org.shiftlens.ui.sources;

import javafx.scene.control.MenuButton;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.Workspace;

/** Names a slot's source, and offers all that can be done with it. Files can be dropped on it. */
public final class SourceButton extends MenuButton {
  private static final Texts TEXTS = Texts.of(SourceButton.class);

  public SourceButton(Workspace workspace, Slot slot) {
    SourceActions actions = new SourceActions(workspace);
    getStyleClass().add("chooser");
    setMnemonicParsing(false);
    setAccessibleText(slot.label());
    workspace
        .tables()
        .observe(
            () -> {
              Source source = workspace.project().get().sources().get(slot);
              setText(
                  source == null
                      ? TEXTS.get("noSource")
                      : nameOf(source, workspace.tables().state(slot)));
              getItems().setAll(actions.menu(slot));
            });
    FileDrops.accept(this, files -> actions.open(slot, files));
  }

  static String nameOf(Source source, TableState state) {
    boolean oneOfSeveralSheets =
        state instanceof TableState.Read read && read.imported().sheets().size() > 1;
    return oneOfSeveralSheets
        ? source.name() + " › " + ((TableState.Read) state).imported().used().sheet()
        : source.name();
  }
}
