package org.shiftlens.ui.results;

import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.export.Export;
import org.shiftlens.export.Split;
import org.shiftlens.export.timesheet.TimesheetBook;
import org.shiftlens.io.write.FileNames;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.work.Progress;

/** Asks for whom and for which month there are to be timesheets, and in how many files. */
final class TimesheetDialog {
  private static final Texts TEXTS = Texts.of(TimesheetDialog.class);
  private static final int EVERYBODY = -1;

  private final Listings listings;
  private final SaveAs saveAs;
  private final Chooser<Optional<YearMonth>> month =
      new Chooser<>(
          "timesheets-month",
          "",
          chosen -> chosen.map(DisplayText::month).orElse(TEXTS.get("timesheets.allMonths")));
  private final Chooser<Optional<Split>> files =
      new Chooser<>(
          "timesheets-files",
          "",
          chosen -> chosen.map(Split::label).orElse(TEXTS.get("timesheets.oneFile")));
  private final Chooser<Integer> person;

  TimesheetDialog(Listings listings, SaveAs saveAs) {
    this.listings = listings;
    this.saveAs = saveAs;
    person =
        new Chooser<>(
            "timesheets-person",
            "",
            chosen -> chosen == EVERYBODY ? everybody() : listings.days().people().name(chosen));
    person.offer(
        IntStream.concat(IntStream.of(EVERYBODY), IntStream.of(listings.people())).boxed().toList(),
        EVERYBODY);
    List<YearMonth> months = TimesheetBook.monthsOf(listings);
    months.forEach(each -> month.getItems().add(Optional.of(each)));
    if (months.size() != 1) {
      month.getItems().add(Optional.empty());
    }
    month.setValue(months.stream().max(Comparator.naturalOrder()));
    files.getItems().add(Optional.empty());
    Stream.of(Split.values())
        .filter(split -> split == Split.PERSON || listings.departments().exist())
        .forEach(split -> files.getItems().add(Optional.of(split)));
    files.setValue(Optional.empty());
    files.disableProperty().bind(person.valueProperty().isNotEqualTo(EVERYBODY));
  }

  void show() {
    new Prompt(
            Export.TIMESHEETS.label(),
            TEXTS.get("timesheets.help"),
            Controls.captioned(TEXTS.get("timesheets.month"), month),
            Controls.captioned(TEXTS.get("timesheets.person"), person),
            Controls.captioned(TEXTS.get("export.files"), files))
        .ask(TEXTS.get("export.save"), this::save);
  }

  private String everybody() {
    Departments departments = listings.departments();
    int[] listed = IntStream.of(listings.people()).map(departments::of).distinct().toArray();
    return listed.length == 1 && departments.count() > 1
        ? departments.label(listed[0])
        : TEXTS.get("timesheets.everybody");
  }

  private void save() {
    int one = person.getValue();
    YearMonth wanted = month.getValue().orElse(null);
    HoursFormat hours = saveAs.services().hoursFormat();
    Function<Progress, TimesheetBook> book =
        progress ->
            TimesheetBook.of(
                one == EVERYBODY ? listings : listings.only(ChosenRows.setOf(IntStream.of(one))),
                wanted,
                hours,
                progress);
    String name = Export.TIMESHEETS.label() + (wanted == null ? "" : " " + wanted);
    Split split = one == EVERYBODY ? files.getValue().orElse(null) : null;
    if (split == null) {
      saveAs.start(
          Export.TIMESHEETS,
          FileNames.plain(name + " – " + person.getConverter().toString(one)),
          book,
          file -> TEXTS.get("timesheets.saved", file));
    } else {
      saveAs.startEach(Export.TIMESHEETS, name, book.andThen(split::of));
    }
  }
}
