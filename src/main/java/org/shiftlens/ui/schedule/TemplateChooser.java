package org.shiftlens.ui.schedule;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.scheduleedit.Staffing;
import org.shiftlens.scheduleedit.Template;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;
import org.shiftlens.ui.schedule.sheet.Sheets;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;

/** Offers the templates, and the groups for which a new schedule is made. */
final class TemplateChooser extends VBox {
  private static final Texts TEXTS = Texts.of(TemplateChooser.class);
  private static final int MOST_NAMED_GROUPS = 6;

  private record Records(Table table, RecordColumns columns, ZoneId zone) {}

  private final Workspace workspace;
  private final Sheets sheets;
  private final Slot slot;
  private final Tasks.Worker worker;
  private final ObjectProperty<Template> template = new SimpleObjectProperty<>(Template.OFFICE);
  private final Chooser<Staffing> staffing =
      new Chooser<>("staffing", TEXTS.get("staffing"), TemplateChooser::labelOf);
  private final Label outcome = Controls.paragraph("", Styles.TEXT_MUTED);
  private final Button create;
  private @Nullable Records latest;

  /**
   * Makes the chooser for a slot that is empty.
   *
   * @param otherwise a button that leads elsewhere
   */
  TemplateChooser(Workspace workspace, Sheets sheets, Slot slot, Button otherwise) {
    this.workspace = workspace;
    this.sheets = sheets;
    this.slot = slot;
    this.worker = workspace.services().tasks().newWorker();
    this.create =
        Controls.button(
            "create-schedule",
            TEXTS.get("create"),
            Feather.CHECK,
            () -> sheets.create(slot, template.get(), staffing.getValue()),
            Styles.ACCENT);
    getStyleClass().add("template-chooser");
    outcome.setId("template-outcome");
    create.disableProperty().bind(staffing.valueProperty().isNull());
    Changes.on(this::describe, template, staffing.valueProperty());
    VBox who = Controls.captioned(TEXTS.get("staffing"), staffing);
    getChildren()
        .addAll(
            new VBox(
                4,
                Controls.label(TEXTS.of(slot, "create"), Styles.TITLE_4),
                Controls.paragraph(TEXTS.get("templateHelp"), Styles.TEXT_MUTED)),
            templates(),
            new VBox(
                8,
                Controls.shownWhen(who, Bindings.size(staffing.getItems()).greaterThan(1)),
                outcome),
            new HBox(8, create, otherwise));
  }

  void focusStart() {
    create.requestFocus();
  }

  /** Lets go of the records. */
  void rest() {
    latest = null;
    worker.cancel();
  }

  /** A proposed schedule has today's groups; today's has those of the records. */
  void follow() {
    Project project = workspace.project().get();
    Table table = workspace.tables().table(Slot.INPUT).orElse(null);
    if (slot == Slot.PROPOSED || table == null) {
      rest();
      boolean waits = slot != Slot.PROPOSED && workspace.has(Slot.INPUT);
      Staffing only =
          sheets
              .today
              .sheet()
              .filter(sheet -> slot == Slot.PROPOSED)
              .map(Staffing::of)
              .orElse(Staffing.NONE);
      offer(waits ? List.of() : List.of(only));
      return;
    }
    Records records = new Records(table, project.records(), project.zone());
    if (!records.equals(latest)) {
      latest = records;
      offer(List.of());
      worker.start(
          TEXTS.get("findingGroups"),
          progress ->
              Staffing.offersIn(table, records.columns(), Zone.of(records.zone()), progress),
          found -> offer(Stream.concat(found.stream(), Stream.of(Staffing.NONE)).toList()),
          refusal -> offer(List.of(Staffing.NONE)));
    }
  }

  private void offer(List<Staffing> offers) {
    staffing.offer(offers, offers.isEmpty() ? null : offers.get(0));
    describe();
  }

  private Node templates() {
    ToggleGroup group = new ToggleGroup();
    HBox cards = new HBox(10);
    for (Template each : Template.values()) {
      String times =
          each.shifts().stream()
              .map(shift -> shift.times().replace(", ", "\n"))
              .collect(Collectors.joining("\n"));
      RadioButton choice = new RadioButton(each.label());
      choice.setId("template-" + each);
      choice.setAccessibleHelp(times);
      choice.setToggleGroup(group);
      choice.setSelected(each == template.get());
      VBox card = new VBox(choice, Controls.label(times, Styles.TEXT_MUTED));
      card.getStyleClass().add("template-card");
      card.setMinHeight(USE_PREF_SIZE);
      card.setOnMouseClicked(event -> choice.fire());
      card.pseudoClassStateChanged(Styles.STATE_ACCENT, choice.isSelected());
      choice
          .selectedProperty()
          .addListener(
              (property, was, selected) -> {
                card.pseudoClassStateChanged(Styles.STATE_ACCENT, selected);
                template.set(selected ? each : template.get());
              });
      HBox.setHgrow(card, Priority.ALWAYS);
      cards.getChildren().add(card);
    }
    return cards;
  }

  private void describe() {
    Staffing chosen = staffing.getValue();
    Template made = template.get();
    boolean shifts = made.shifts().size() > 1;
    if (chosen == null || chosen.columns().isEmpty()) {
      boolean allWorkAll =
          chosen != null && shifts && (workspace.has(Slot.INPUT) || slot == Slot.PROPOSED);
      outcome.setText(allWorkAll ? TEXTS.get("allShiftsForAll") : "");
      return;
    }
    int count = chosen.groups().size();
    String named =
        IntStream.range(0, Math.min(count, MOST_NAMED_GROUPS))
            .mapToObj(
                index ->
                    shifts
                        ? TEXTS.get(
                            "groupShift",
                            chosen.groups().get(index).label(),
                            made.shiftOf(chosen, index).label())
                        : chosen.groups().get(index).label())
            .collect(Collectors.joining(", "));
    outcome.setText(
        TEXTS.get(
            shifts ? "nearestShifts" : "sameHours",
            count > MOST_NAMED_GROUPS
                ? TEXTS.get("andMore", named, count - MOST_NAMED_GROUPS)
                : named));
  }

  private static String labelOf(Staffing offer) {
    return offer.columns().isEmpty()
        ? TEXTS.get("forEverybody")
        : TEXTS.get(
            "forEach",
            offer.columns().stream().map(ColumnRef::name).collect(Collectors.joining(" · ")),
            offer.groups().size());
  }
}
