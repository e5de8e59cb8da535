package org.shiftlens.ui.grid;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.shiftlens.query.Query;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/** A table and the rows of it that a grid shows. Sorting and filtering run in the background. */
public final class GridModel {
  public static final Table NO_ROWS = new Table.Builder("").build();

  private static final Texts TEXTS = Texts.of(GridModel.class);

  /**
   * What is on screen.
   *
   * @param rows null for all rows in the table's order
   */
  public record View(Table table, Query query, int @Nullable [] rows) {
    public int size() {
      return rows == null ? table.rowCount() : rows.length;
    }

    /** The table's row at a position on screen. */
    public int rowAt(int position) {
      return rows == null ? position : rows[position];
    }

    /** The position of a table's row, or -1 if it is filtered out. */
    public int positionOf(int row) {
      return rows == null ? (row < size() ? row : -1) : IntArrayList.wrap(rows).indexOf(row);
    }

    public boolean isFiltered() {
      return size() < table.rowCount();
    }
  }

  private final Services services;
  private final Tasks.Worker worker;
  private final ReadOnlyObjectWrapper<View> view =
      new ReadOnlyObjectWrapper<>(new View(NO_ROWS, Query.ALL, null));
  private final ReadOnlyObjectWrapper<Query> query = new ReadOnlyObjectWrapper<>(Query.ALL);
  private Table table = view.get().table();

  public GridModel(Services services) {
    this.services = services;
    this.worker = services.tasks().newWorker();
  }

  public View view() {
    return view.get();
  }

  public ReadOnlyObjectProperty<View> viewProperty() {
    return view.getReadOnlyProperty();
  }

  /** As the user has asked for it; the view may still be catching up. */
  public ReadOnlyObjectProperty<Query> queryProperty() {
    return query.getReadOnlyProperty();
  }

  /** The view, unless it is still catching up with its table or query. */
  public Optional<View> settledView() {
    return Optional.of(view())
        .filter(shown -> shown.table() == table && shown.query().equals(query.get()));
  }

  /** Keeps the search, and the order and filters of the columns that the new table has too. */
  public void show(Table shown) {
    table = shown;
    refine(UnaryOperator.identity());
  }

  public void refine(UnaryOperator<Query> change) {
    Table asked = table;
    Query wanted = change.apply(query.get()).fittedTo(asked);
    query.set(wanted);
    worker.cancel();
    if (wanted.equals(Query.ALL)) {
      view.set(new View(asked, wanted, null));
      return;
    }
    worker.start(
        TEXTS.get(wanted.narrows() ? "filtering" : "sorting"),
        progress -> new View(asked, wanted, wanted.rowsOf(asked, services::show, progress)),
        view::set,
        refusal -> {
          services.messages().refuse(refusal);
          refine(failed -> Query.ALL);
        });
  }
}
