package org.shiftlens.ui.results;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import org.shiftlens.io.write.ExportFormat;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.project.Result;
import org.shiftlens.query.Query;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.support.Dialogs;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.workspace.Workspace;

/** Writes the result to a file of the user's choice, and says which rows went into it. */
public final class ExportAction {
  private static final Texts TEXTS = Texts.of(ExportAction.class);

  private final Workspace workspace;
  private final Supplier<GridModel.View> view;

  public ExportAction(Workspace workspace, Supplier<GridModel.View> view) {
    this.workspace = workspace;
    this.view = view;
  }

  /** Rows go in the grid's order. If the grid is filtered, the user says which rows they mean. */
  public void start(ExportFormat format) {
    Result result = workspace.results().result().orElse(null);
    if (result == null) {
      return;
    }
    Exporter.expect(format);
    GridModel.View shown = view.get();
    if (shown.table() != result.outcome().table()) {
      write(result, Query.ALL, format);
    } else if (!shown.isFiltered()) {
      write(result, shown.query(), format);
    } else {
      ButtonType all =
          new ButtonType(
              TEXTS.get("export.all", shown.table().rowCount()), ButtonBar.ButtonData.OTHER);
      ButtonType filtered = Dialogs.confirming(TEXTS.get("export.filtered", shown.size()));
      Dialog<ButtonType> dialog =
          Dialogs.of(TEXTS.get("export"), Dialogs.body(TEXTS.get("export.which")), all, filtered);
      Dialogs.show(
          dialog,
          Map.of(
              all,
              () -> write(result, shown.query().withoutNarrowing(), format),
              filtered,
              () -> write(result, shown.query(), format)));
    }
  }

  private void write(Result result, Query query, ExportFormat format) {
    Services services = workspace.services();
    Table table = result.outcome().table();
    new SaveAs(services, TEXTS.get("export"), format.label(), format.extension())
        .start(
            suggestedName(result),
            file -> TEXTS.get("exporting", file.getFileName()),
            (file, progress) -> {
              int[] rows =
                  query.equals(Query.ALL)
                      ? null
                      : query.rowsOf(table, services::show, progress.part(0, 0.05));
              result.export(rows, format, file, progress.part(0.05, 1));
              return summary(result, rows == null ? table.rowCount() : rows.length, file);
            });
  }

  private static String summary(Result result, int count, Path file) {
    int all = result.outcome().table().rowCount();
    String rows =
        count == all
            ? TEXTS.get("exported.all", all, file.getFileName())
            : TEXTS.get("exported.filtered", count, all, file.getFileName());
    int bad = result.outcome().badRecords().size();
    return bad == 0 ? rows : rows + " " + TEXTS.get("exported.leftOut", bad);
  }

  private static String suggestedName(Result result) {
    Table first = result.inputs().find(result.project().analysis().slots().get(0));
    String source =
        first == null ? "" : first.origins().source().file().replaceFirst("\\.[^.]*$", "") + " – ";
    return (source + result.project().active().label()).replaceAll("[\\\\/:*?\"<>|]", " ");
  }
}
