package org.shiftlens.ui.people;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.peopleedit.StaffSheet;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.sheet.EntryBar;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.sheet.SheetPane;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/** The People tab: the staff list, leave and bookings to edit, and one person's page. */
public final class PeoplePage extends BorderPane {
  private static final Texts TEXTS = Texts.of(PeoplePage.class);

  /** What the tab shows. */
  enum View implements Choice {
    STAFF,
    LEAVE,
    BOOKINGS,
    PERSON
  }

  private final Workspace workspace;
  private final PeopleSheets sheets;
  private final Map<View, Node> bodies = new EnumMap<>(View.class);
  private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.STAFF);
  private final StackPane body = new StackPane();
  private final StackPane tools = new StackPane();
  private final Label obstacle = Controls.paragraph("", "sheet-obstacle", Styles.TEXT_MUTED);
  private final Button addLacking;
  private final ObservableValue<Boolean> inView = Controls.inView(this);
  private @Nullable PersonPage person;

  public static AnalysisForm.Page page(Workspace workspace) {
    return new AnalysisForm.Page(
        Focus.PEOPLE_PAGE, TEXTS.get("title"), () -> new PeoplePage(workspace), false);
  }

  private PeoplePage(Workspace workspace) {
    this.workspace = workspace;
    sheets = new PeopleSheets(workspace);
    addLacking =
        Controls.button(
            "add-lacking",
            "",
            Feather.USER_PLUS,
            this::addLacking,
            Styles.SMALL,
            Styles.ACCENT,
            Styles.BUTTON_OUTLINED);
    addLacking.managedProperty().bind(addLacking.visibleProperty());
    bodies.put(View.STAFF, staffList());
    bodies.put(View.LEAVE, list(sheets.leave, View.LEAVE));
    bodies.put(View.BOOKINGS, list(sheets.bookings, View.BOOKINGS));
    obstacle.setId("people-obstacle");
    getStylesheets().add(StyleSheets.of(PeoplePage.class, "people.css"));
    setTop(bar());
    setCenter(body);
    view.addListener(
        (property, old, shown) -> {
          if (old == View.STAFF && shown == View.PERSON) {
            showPersonOfRow();
          }
          arrange();
        });
    sheets.staff.obstacleProperty().addListener((property, old, why) -> arrange());
    Changes.on(
        this::follow,
        inView,
        workspace.results().stateProperty(),
        workspace.services().decimalHours());
    workspace.tables().observe(this::follow);
    workspace
        .focus()
        .onPerson(
            key -> {
              view.set(View.PERSON);
              person().showPerson(key);
            });
  }

  private Node bar() {

    HBox bar = new HBox(Toggles.modes("people", View.values(), view), Controls.spacer(), tools);
    bar.getStyleClass().add("mode-bar");
    return bar;
  }

  private Node staffList() {
    EntryBar entry = new EntryBar(sheets.staff, StaffSheet::namingFields);
    BooleanProperty adding = new SimpleBooleanProperty();
    SheetPane grid =
        new SheetPane(
            workspace,
            sheets.staff,
            () -> {
              adding.set(true);
              entry.focusFirst();
            });
    grid.addCommand(addLacking);
    Runnable leave =
        () -> {
          grid.focusGrid();
          adding.set(false);
        };
    entry.addEventFilter(KeyEvent.KEY_PRESSED, Controls.onKey(KeyCode.ESCAPE, leave));
    return framed(Controls.shownWhen(entry, adding), grid, View.STAFF);
  }

  private Node list(SheetEditor<EditableSheet> editor, View shown) {
    EntryBar entry = new EntryBar(editor, sheet -> sheet.fields().size());
    return framed(entry, new SheetPane(workspace, editor, entry::focusFirst), shown);
  }

  private static Node framed(Node entry, SheetPane grid, View shown) {
    return new BorderPane(
        grid,
        entry,
        null,
        Controls.paragraph(TEXTS.of(shown, "hint"), "field-help", "people-hint"),
        null);
  }

  private PersonPage person() {
    if (person == null) {
      person = new PersonPage(workspace);
      tools.getChildren().add(Controls.shownWhen(person.choosers(), view.isEqualTo(View.PERSON)));
    }
    return person;
  }

  private void showPersonOfRow() {
    int row = sheets.staff.rowProperty().get();
    sheets
        .staff
        .sheet()
        .filter(sheet -> row >= 0)
        .ifPresent(sheet -> person().showPerson(sheet.personOf(row)));
  }

  private int[] lacking() {
    Table table = workspace.tables().table(Slot.STAFF).orElse(null);
    Result result = workspace.results().result().orElse(null);
    return table != null
            && result != null
            && result.outcome() instanceof AttendanceOutcome outcome
            && table.equals(result.inputs().find(Slot.STAFF))
        ? StaffSheet.lacking(outcome.listings().days().workforce(), table)
        : new int[0];
  }

  private void addLacking() {
    int[] people = lacking();
    Follower.outcome(workspace)
        .ifPresent(
            outcome ->
                sheets.staff.edit(
                    sheet -> sheet.withPeople(outcome.listings().days().workforce(), people),
                    Integer.MAX_VALUE));
  }

  /** What is out of view starts no work. */
  private void follow() {
    if (inView.getValue() || sheets.hasEditsUnderWay()) {
      sheets.follow();
      if (!(workspace.results().state() instanceof ResultState.Pending)) {
        int lacking = lacking().length;
        addLacking.setText(TEXTS.get("addLacking", lacking));
        addLacking.setVisible(lacking > 0);
      }
      arrange();
    }
  }

  private void arrange() {
    obstacle.setText(
        switch (view.get()) {
          case STAFF -> sheets.staff.obstacleProperty().get();
          case LEAVE, BOOKINGS -> sheets.knowsPeople() ? "" : TEXTS.get("noPeople");
          case PERSON -> "";
        });
    Controls.showOnly(
        body,
        List.of(
            !obstacle.getText().isEmpty()
                ? obstacle
                : bodies.computeIfAbsent(view.get(), same -> person())));
  }
}
