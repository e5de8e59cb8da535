package org.shiftlens.ui.sources;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Lets a node take files that are dragged onto it. */
public final class FileDrops {
  private static final PseudoClass RECEIVING = PseudoClass.getPseudoClass("receiving");

  private FileDrops() {}

  public static void accept(Node node, Consumer<List<Path>> dropped) {
    node.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            node.pseudoClassStateChanged(RECEIVING, true);
            event.consume();
          }
        });
    node.setOnDragExited(event -> node.pseudoClassStateChanged(RECEIVING, false));
    node.setOnDragDropped(
        event -> {
          List<Path> files = event.getDragboard().getFiles().stream().map(File::toPath).toList();
          event.setDropCompleted(!files.isEmpty());
          event.consume();
          // Later, so that the program the files came from is not kept waiting by a dialog.
          Platform.runLater(() -> dropped.accept(files));
        });
  }
}
