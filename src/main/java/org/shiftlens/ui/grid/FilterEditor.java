package org.shiftlens.ui.grid;

import atlantafx.base.theme.Styles;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DatePicker;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.shiftlens.query.ColumnFilter;
import org.shiftlens.query.SortKeys;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.Content;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Stamps;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.DatePickers;
import org.shiftlens.ui.support.Services;

/** The pop-up in which a column is filtered: by ticking values, by days, or between two figures. */
final class FilterEditor {
  private static final Texts TEXTS = Texts.of(FilterEditor.class);

  /** Beyond this a list is no help; the search finds such values. */
  private static final int MOST_VALUES = 100_000;

  private final Services services;
  private final GridModel model;
  private final String name;
  private final Column column;

  FilterEditor(Services services, GridModel model, int index) {
    this.services = services;
    this.model = model;
    this.name = model.view().table().name(index);
    this.column = model.view().table().column(index);
  }

  void showAt(Node anchor) {
    Content content = Content.of(column);
    if (content == Content.NUMBER || content == Content.DURATION) {
      show(anchor, between(content == Content.DURATION));
    } else if (content == Content.MOMENT && holdsDates()) {
      show(anchor, days());
    } else {
      services.start(
          TEXTS.get("filtering"),
          progress -> distinctValues(),
          values -> show(anchor, ticks(values)));
    }
  }

  private void show(Node anchor, Node editor) {
    PopOver popOver = new PopOver();
    Button clear =
        Controls.button(
            "filter-clear",
            TEXTS.get("filter.clear"),
            null,
            () -> {
              set(null);
              popOver.hide();
            },
            Styles.SMALL);
    Button close =
        Controls.button(
            "filter-close",
            TEXTS.get("filter.close"),
            null,
            popOver::hide,
            Styles.SMALL,
            Styles.ACCENT);
    VBox box =
        new VBox(
            Controls.label(name, Styles.TEXT_BOLD),
            editor,
            new HBox(8, clear, Controls.spacer(), close));
    box.getStyleClass().add("filter-editor");
    popOver.setContentNode(box);
    popOver.setDetachable(false);
    popOver.setAnimated(false);
    popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
    popOver.show(anchor);
  }

  private @Nullable ColumnFilter current() {
    return model.queryProperty().get().filters().get(name);
  }

  private void set(@Nullable ColumnFilter filter) {
    model.refine(query -> query.withFilter(name, filter));
  }

  private boolean holdsDates() {
    return IntStream.range(0, Math.min(column.size(), 1000))
        .noneMatch(
            row ->
                column.cell(row) instanceof Cell.Moment moment
                    && Stamps.kind(moment.stamp()) == Stamps.Kind.TIME);
  }

  private Node days() {
    DatePicker first = DatePickers.named(TEXTS.get("filter.firstDay"));
    DatePicker last = DatePickers.named(TEXTS.get("filter.lastDay"));
    first.setId("filter-first");
    last.setId("filter-last");
    LocalDate earliest = LocalDate.of(1, 1, 1);
    LocalDate latest = LocalDate.of(9999, 12, 31);
    if (current() instanceof ColumnFilter.Days set) {
      first.setValue(set.days().first().equals(earliest) ? null : set.days().first());
      last.setValue(set.days().last().equals(latest) ? null : set.days().last());
    }
    ChangeListener<LocalDate> take =
        (property, old, day) ->
            set(
                first.getValue() == null && last.getValue() == null
                    ? null
                    : new ColumnFilter.Days(
                        new DateRange(
                            Objects.requireNonNullElse(first.getValue(), earliest),
                            Objects.requireNonNullElse(last.getValue(), latest))));
    first.valueProperty().addListener(take);
    last.valueProperty().addListener(take);
    return new VBox(8, first, last);
  }

  private Node between(boolean hours) {
    TextField least =
        Controls.prompting(
            new TextField(),
            "filter-least",
            TEXTS.get(hours ? "filter.leastHours" : "filter.least"));
    TextField most =
        Controls.prompting(
            new TextField(), "filter-most", TEXTS.get(hours ? "filter.mostHours" : "filter.most"));
    if (current() instanceof ColumnFilter.Between set) {
      least.setText(Cell.ofNumber(set.least()).text());
      most.setText(Cell.ofNumber(set.most()).text());
    }
    ChangeListener<String> take =
        (property, old, text) -> {
          double from = amountIn(least, Double.NEGATIVE_INFINITY);
          double to = amountIn(most, Double.POSITIVE_INFINITY);
          set(
              Double.isInfinite(from) && Double.isInfinite(to)
                  ? null
                  : new ColumnFilter.Between(from, to));
        };
    least.textProperty().addListener(take);
    most.textProperty().addListener(take);
    return new VBox(8, least, most);
  }

  /** Reads 7.5, 7,5 or 7:30, and marks the field if it holds anything else. */
  private static double amountIn(TextField field, double ifNone) {
    Matcher amount =
        Pattern.compile("([-−]?)(\\d{1,15})(?:[.,](\\d*)|:([0-5]\\d))?")
            .matcher(field.getText().strip());
    field.pseudoClassStateChanged(
        Styles.STATE_DANGER, !amount.matches() && !field.getText().isBlank());
    if (!amount.matches()) {
      return ifNone;
    }
    double size =
        amount.group(4) == null
            ? Double.parseDouble(amount.group(2) + "." + Objects.toString(amount.group(3), ""))
            : (Double.parseDouble(amount.group(2)) * 60 + Double.parseDouble(amount.group(4))) / 60;
    return amount.group(1).isEmpty() ? size : -size;
  }

  private List<Cell> distinctValues() {
    LongSet seen = new LongOpenHashSet();
    List<Cell> values = new ArrayList<>();
    for (int row = 0; row < column.size(); row++) {
      if (seen.add(column.key(row))) {
        values.add(column.cell(row));
      }
      if (values.size() > MOST_VALUES) {
        throw new Refusal(TEXTS.get("filter.tooMany", name));
      }
    }
    return IntStream.of(SortKeys.order(values)).mapToObj(values::get).toList();
  }

  /** Nothing ticked means no filter, so that one tick picks one value. */
  private Node ticks(List<Cell> values) {
    Set<String> ticked =
        new HashSet<>(current() instanceof ColumnFilter.Values set ? set.texts() : Set.of());
    ListView<Cell> list = new ListView<>(FXCollections.observableList(values));
    list.setId("filter-values");
    list.setAccessibleText(name);
    list.setFixedCellSize(26);
    list.setPrefSize(260, Math.min(9, values.size()) * 26 + 4);
    list.setCellFactory(
        javafx.scene.control.cell.CheckBoxListCell.forListView(
            value -> {
              BooleanProperty on = new SimpleBooleanProperty(ticked.contains(value.text()));
              on.addListener((property, was, is) -> toggle(ticked, value));
              return on;
            },
            Controls.labels(
                value -> value.isEmpty() ? TEXTS.get("filter.empty") : services.show(value), "")));
    TextField search = Controls.prompting(new TextField(), "filter-search", TEXTS.get("search"));
    search
        .textProperty()
        .addListener(
            (property, old, text) -> {
              String wanted = Names.fold(text);
              list.setItems(
                  FXCollections.observableList(
                      values.stream()
                          .filter(value -> Names.fold(services.show(value)).contains(wanted))
                          .toList()));
            });
    return new VBox(8, search, list);
  }

  private void toggle(Set<String> ticked, Cell value) {
    if (!ticked.remove(value.text())) {
      ticked.add(value.text());
    }
    set(ticked.isEmpty() ? null : new ColumnFilter.Values(Set.copyOf(ticked)));
  }
}
