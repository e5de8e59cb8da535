package org.shiftlens.ui.schedule.holidays;

import java.time.LocalDate;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.scheduleedit.HolidaySheet;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.sheet.SheetPane;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** The holidays' grid, beside the two ways to add some. */
public final class HolidayPane extends HBox {
  private static final Texts TEXTS = Texts.of(HolidayPane.class);

  private final SheetEditor<HolidaySheet> editor;
  private final SheetPane grid;
  private final CalendarChooser calendar;
  private final TextField date = Controls.textField("holiday-date");
  private final TextField lastDay = Controls.textField("holiday-last-day");
  private final TextField name = Controls.textField("holiday-name");
  private boolean adding;

  public HolidayPane(Workspace workspace, SheetEditor<HolidaySheet> editor) {
    this.editor = editor;
    this.grid = new SheetPane(workspace, editor, date::requestFocus);
    this.calendar = new CalendarChooser(workspace, editor);
    date.setPromptText(TEXTS.get("datePrompt", DisplayText.date(LocalDate.of(2025, 12, 24))));
    lastDay.setPromptText(TEXTS.get("optional"));
    List.of(date, lastDay, name).forEach(field -> field.setOnAction(event -> add()));
    VBox own =
        new VBox(
            8,
            Controls.label(TEXTS.get("ownHoliday"), "section-title"),
            new HBox(
                8,
                Controls.captioned(TEXTS.get("date"), date),
                Controls.captioned(TEXTS.get("lastDay"), lastDay)),
            Controls.captioned(TEXTS.get("name"), name),
            Controls.button("add-holiday", TEXTS.get("addHoliday"), Feather.PLUS, this::add));
    VBox side = new VBox(calendar, own);
    side.getStyleClass().addAll("form", "holiday-side");
    ScrollPane scroller = Controls.scroller(side);

    scroller.getStyleClass().add("holiday-scroller");
    Controls.followFocus(scroller);
    setHgrow(grid, Priority.ALWAYS);
    grid.setMinWidth(0);
    getChildren().addAll(grid, scroller);

    editor
        .noticeProperty()
        .addListener((property, old, notice) -> adding = adding && notice.isEmpty());
    editor.sheetProperty().addListener((property, old, sheet) -> clearIfAdded());
  }

  public void follow() {
    calendar.follow();
  }

  public void focusStart(boolean hasHolidays) {
    if (hasHolidays) {
      grid.focusGrid();
    } else {
      calendar.focusStart();
    }
  }

  private void add() {
    String first = date.getText();
    String last = lastDay.getText();
    String title = name.getText();
    adding = true;
    editor.edit(sheet -> sheet.withAdded(first, last, title), Integer.MAX_VALUE);
  }

  /** What was typed stays if it is refused. */
  private void clearIfAdded() {
    if (adding) {
      adding = false;
      List.of(date, lastDay, name).forEach(TextField::clear);
      date.requestFocus();
    }
  }
}
