package org.shiftlens.ui.grid;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.ClipboardText;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/** Puts rows on the clipboard as cells for Excel. */
final class RowCopier {
  private static final Texts TEXTS = Texts.of(RowCopier.class);

  private final Messages messages;
  private final Tasks.Worker worker;

  RowCopier(Services services) {
    this.messages = services.messages();
    this.worker = services.tasks().newWorker();
  }

  /** Copies those columns of the rows at those positions; with headers if that is all of them. */
  void copy(GridModel.View view, BitSet positions, int[] columns) {
    int count = positions.cardinality();
    if (count == 0) {
      return;
    }
    worker.start(
        TEXTS.get("copying"),
        progress -> {
          Table.Builder cells = new Table.Builder("");
          IntStream.of(columns)
              .forEach(index -> cells.add(view.table().name(index), view.table().column(index)));
          return Exporter.clipboardText(
              cells.build().select(positions.stream().map(view::rowAt).toArray()),
              count == view.size());
        },
        text -> {
          ClipboardText.set(text);
          messages.inform(TEXTS.get("copied", count));
        },
        messages::refuse);
  }
}
