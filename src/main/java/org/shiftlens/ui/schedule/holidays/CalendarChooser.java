package org.shiftlens.ui.schedule.holidays;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.io.read.calendar.HolidayCalendars;
import org.shiftlens.project.Project;
import org.shiftlens.scheduleedit.HolidaySheet;
import org.shiftlens.scheduleedit.RecordTimes;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;

/** Shows the holidays of a country or a region for some years, and adds those that are ticked. */
final class CalendarChooser extends VBox {
  private static final Texts TEXTS = Texts.of(CalendarChooser.class);

  private final Workspace workspace;
  private final SheetEditor<HolidaySheet> editor;
  private final Tasks.Worker lister;
  private final Tasks.Worker dater;
  private final Tasks.Worker offerer;
  private final HolidayTicks ticks = new HolidayTicks();
  private final HolidayCalendars.Area wholeCountry =
      new HolidayCalendars.Area("", TEXTS.get("wholeCountry"));
  private final Chooser<HolidayCalendars.Area> country =
      new Chooser<>("country", "", HolidayCalendars.Area::label);
  private final Chooser<HolidayCalendars.Area> region =
      new Chooser<>("region", "", HolidayCalendars.Area::label);
  private final TextField firstYear = Controls.textField("first-year");
  private final TextField lastYear = Controls.textField("last-year");
  private String suggestedYears = "-";

  CalendarChooser(Workspace workspace, SheetEditor<HolidaySheet> editor) {
    this.workspace = workspace;
    this.editor = editor;
    this.lister = workspace.services().tasks().newWorker();
    this.dater = workspace.services().tasks().newWorker();
    this.offerer = workspace.services().tasks().newWorker();

    country.setPromptText(TEXTS.get("chooseCountry"));
    country.valueProperty().addListener((property, old, chosen) -> listRegions(chosen));
    region.disableProperty().bind(Bindings.size(region.getItems()).lessThan(2));
    Button add =
        Controls.button(
            "add-calendar", TEXTS.get("addCalendar"), Feather.CALENDAR, this::add, Styles.ACCENT);
    add.disableProperty().bind(ticks.noneTicked());
    region
        .valueProperty()
        .addListener(
            (property, old, chosen) -> {
              ticks.forgetChoices();
              offer();
            });
    Changes.on(this::offer, firstYear.textProperty(), lastYear.textProperty());
    getChildren()
        .addAll(
            Controls.label(TEXTS.get("calendar"), "section-title"),
            Controls.captioned(TEXTS.get("country"), country),
            Controls.captioned(TEXTS.get("region"), region),
            new HBox(
                8,
                Controls.captioned(TEXTS.get("firstYear"), firstYear),
                Controls.captioned(TEXTS.get("lastYear"), lastYear)),
            ticks,
            add);
    setSpacing(8);
  }

  void focusStart() {
    country.requestFocus();
  }

  /** Lists the countries, and suggests the years of the records until the user types others. */
  void follow() {
    if (country.getItems().isEmpty()) {
      lister.start(
          TEXTS.get("listing"),
          progress -> HolidayCalendars.countries(),
          this::showCountries,
          workspace.services().messages()::refuse);
    }
    Project project = workspace.project().get();
    Table records = workspace.tables().table(Slot.INPUT).orElse(null);
    Optional<DateRange> known = workspace.results().timelineProperty().get().map(Timeline::days);
    LocalDate today = LocalDate.now(project.zone());
    DateRange thisYear = new DateRange(today, today);
    if (known.isPresent() || records == null) {
      dater.cancel();
      suggest(known.orElse(thisYear));
    } else if (suggestedYears.equals(years())) {
      dater.start(
          TEXTS.get("findingYears"),
          progress ->
              RecordTimes.days(records, project.records(), Zone.of(project.zone()), progress),
          days -> suggest(days.orElse(thisYear)),
          refusal -> suggest(thisYear));
    }
  }

  private void suggest(DateRange days) {
    if (suggestedYears.equals(years())) {
      firstYear.setText(Integer.toString(days.first().getYear()));
      // One more, since the project goes on to serve the months that follow.
      lastYear.setText(Integer.toString(days.last().getYear() + 1));
      suggestedYears = years();
    }
  }

  private String years() {
    return firstYear.getText() + "-" + lastYear.getText();
  }

  private void showCountries(List<HolidayCalendars.Area> countries) {
    country.getItems().setAll(countries);
    countries.stream()
        .filter(each -> each.code().equals(Language.locale().getCountry()))
        .findFirst()
        .ifPresent(country::setValue);
  }

  private void listRegions(HolidayCalendars.@Nullable Area chosen) {
    region.setValue(null);
    region.getItems().clear();
    if (chosen != null) {
      lister.start(
          TEXTS.get("listing"),
          progress -> HolidayCalendars.regions(chosen.code()),
          regions -> {
            region
                .getItems()
                .setAll(Stream.concat(Stream.of(wholeCountry), regions.stream()).toList());
            region.setValue(wholeCountry);
          },
          workspace.services().messages()::refuse);
    }
  }

  private void offer() {
    ticks.showInstead("");
    if (region.getValue() == null) {
      offerer.cancel();
      return;
    }
    String land = country.getValue().code();
    String part = region.getValue().equals(wholeCountry) ? null : region.getValue().code();
    int first = yearIn(firstYear);
    int last = yearIn(lastYear);
    offerer.start(
        TEXTS.get("listing"),
        progress -> HolidayCalendars.offers(land, part, first, last),
        ticks::show,
        refusal -> ticks.showInstead(refusal.getMessage()));
  }

  private void add() {
    List<HolidayCalendars.Offer> ticked = ticks.ticked();
    editor.edit(
        sheet -> {
          Cells cells = sheet.withCalendar(HolidayCalendars.table(ticked));
          if (cells.size() == sheet.cells().size()) {
            throw new Refusal(TEXTS.get("allListed"));
          }
          return cells;
        },
        editor.sheet().map(sheet -> sheet.cells().size()).orElse(0));
  }

  /** The calendars refuse year 0, and say which years they know. */
  private static int yearIn(TextField field) {
    String text = field.getText().strip();
    return text.matches("[0-9]{4}") ? Integer.parseInt(text) : 0;
  }
}
