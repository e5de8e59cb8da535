package org.shiftlens.scheduleedit.roster;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.project.Project;
import org.shiftlens.roster.CodeBook;
import org.shiftlens.roster.Duty;
import org.shiftlens.roster.RosterEdit;
import org.shiftlens.roster.RosterLine;
import org.shiftlens.roster.Rosters;
import org.shiftlens.roster.Version;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;

/**
 * Some days of a roster as a sheet, with a row for each person. What is typed changes the proposed
 * roster.
 */
public final class RosterSheet implements EditableSheet.OfList {
  private final Request request;
  private final Contents contents;

  /**
   * All that the sheet depends on. It does not wait for the scores, so that typing need not either.
   */
  public record Request(
      Rosters rosters,
      List<RosterEdit> edits,
      Version version,
      DateRange days,
      List<Integer> people) {}

  private record Codes(CodeBook book) implements Format {
    @Override
    public String kept(String typed) {
      return book.kept(typed);
    }

    @Override
    public int length() {
      return 2;
    }
  }

  private record Spot(int person, LocalDate date) {}

  public RosterSheet(Request request) {
    this.request = request;
    Rosters rosters = request.rosters();
    DateRange days = request.days();
    Map<Integer, List<RosterEdit>> edits =
        request.edits().stream()
            .filter(
                edit ->
                    request.version() == Version.PROPOSED
                        && days.holds(new DateRange(edit.date(), edit.date())))
            .collect(Collectors.groupingBy(edit -> rosters.find(edit.person())));
    IdentityHashMap<Duty, String> known = new IdentityHashMap<>();
    int first = days.firstDay();
    String[] texts = new String[days.dayCount()];
    List<SheetRow> rows = new ArrayList<>();
    for (int person : request.people()) {
      RosterLine line = rosters.line(request.version(), person);
      Arrays.setAll(texts, at -> known.computeIfAbsent(line.on(first + at), rosters.codes()::text));
      edits
          .getOrDefault(person, List.of())
          .forEach(edit -> texts[(int) edit.date().toEpochDay() - first] = edit.text());
      rows.add(new SheetRow(List.of(texts)));
    }
    Format codes = new Codes(rosters.codes());
    List<SheetField> fields =
        IntStream.range(0, texts.length)
            .<SheetField>mapToObj(
                at -> new SheetField.Typed(DayStory.date(first + at), at, codes, row -> true))
            .toList();
    contents =
        Contents.of(
            new Cells(fields.stream().map(SheetField::title).toList(), rows), fields, () -> {});
  }

  public Request request() {
    return request;
  }

  @Override
  public Contents contents() {
    return contents;
  }

  /** A cell that is typed back to what its table has is no edit any more. */
  @Override
  public UnaryOperator<Project> saving(Cells cells) {
    if (request.version() != Version.PROPOSED) {
      throw new Refusal(Texts.of(RosterSheet.class).get("roster.readOnly"));
    }
    Rosters rosters = request.rosters();
    Set<Spot> touched = new HashSet<>();
    List<RosterEdit> typed = new ArrayList<>();
    for (int row = 0; row < cells.size(); row++) {
      int person = request.people().get(row);
      boolean same = cells.row(row).equals(cells().row(row));
      for (int at = 0; !same && at < cells.names().size(); at++) {
        String text = cells.row(row).get(at);
        LocalDate date = request.days().first().plusDays(at);
        if (!text.equals(cells().row(row).get(at))) {
          touched.add(new Spot(person, date));
          if (!text.equals(
              rosters
                  .codes()
                  .text(rosters.line(Version.PROPOSED, person).on((int) date.toEpochDay())))) {
            typed.add(new RosterEdit(rosters.members().get(person).key(), date, text));
          }
        }
      }
    }
    List<RosterEdit> edits =
        Stream.concat(
                request.edits().stream()
                    .filter(
                        edit ->
                            !touched.contains(new Spot(rosters.find(edit.person()), edit.date()))),
                typed.stream())
            .toList();
    return project -> project.withRoster(project.roster().withEdits(edits));
  }
}
