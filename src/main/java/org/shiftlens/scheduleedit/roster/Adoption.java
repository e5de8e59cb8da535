package org.shiftlens.scheduleedit.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.cover.Demand;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.project.Project;
import org.shiftlens.records.kinds.Code;
import org.shiftlens.roster.CodeBook;
import org.shiftlens.roster.Duty;
import org.shiftlens.roster.RosterLine;
import org.shiftlens.roster.Rosters;
import org.shiftlens.roster.Scores;
import org.shiftlens.roster.Version;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Term;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/**
 * Makes the proposed roster the current one: a table in the project, by which attendance counts
 * too.
 */
public final class Adoption {
  private static final List<SuppliedHeader> OWN =
      List.of(
          SuppliedHeader.DATE,
          SuppliedHeader.FROM,
          SuppliedHeader.TO,
          SuppliedHeader.BREAK,
          SuppliedHeader.TYPE,
          SuppliedHeader.DAYS);

  private final Scores scores;
  private final Rosters rosters;
  private final List<String> personHeaders;
  private final @Nullable Table source;
  private final List<Integer> carried;

  public Adoption(Scores scores) {
    this.scores = scores;
    this.rosters = scores.rosters();
    this.personHeaders = rosters.workforce().people().headers();
    Attendance.Loaded loaded = rosters.source(Version.PROPOSED);
    Table table = loaded.inputs().find(Slot.ROSTER);
    source = table;
    List<ColumnRef> used =
        Stream.of(
                Automatic.namedIn(loaded.used().options().roster()).stream(),
                OWN.stream().map(header -> new ColumnRef(header.text())),
                personHeaders.stream().map(ColumnRef::new),
                Stream.of(new ColumnRef(rosters.demand().title())))
            .flatMap(each -> each)
            .toList();
    carried =
        table == null
            ? List.of()
            : IntStream.range(0, table.columnCount())
                .filter(
                    index ->
                        used.stream().noneMatch(column -> column.indexIn(table) == index)
                            && !table.header(index).says(Term.SHIFT, Term.DURATION))
                .boxed()
                .toList();
  }

  /**
   * A row for each part of each day. Who follows the weekly schedule unchanged goes on doing so.
   */
  public Cells cells() {
    Demand demand = rosters.demand();
    Table table = source;
    List<SheetRow> rows = new ArrayList<>();
    List<String> names = new ArrayList<>(personHeaders);
    OWN.forEach(header -> names.add(header.text()));
    if (!demand.title().isEmpty()) {
      names.add(demand.title());
    }
    carried.forEach(index -> names.add(Objects.requireNonNull(table).name(index)));
    for (int person = 0; person < rosters.members().size(); person++) {
      RosterLine line = scores.score(Version.PROPOSED, person).line();
      int first = rosters.days().firstDay();
      boolean listed =
          table == null
              || line.rowOn(first) >= 0
              || !line.equals(rosters.line(Version.PROPOSED, person));
      for (int day = first; listed && day <= rosters.days().lastDay(); day++) {
        Duty duty = line.on(day);
        int row = line.rowOn(day);
        for (int part = 0; part < Math.max(1, duty.pieces().size()); part++) {
          List<String> texts = new ArrayList<>(rosters.members().get(person).key());
          Duty.Piece piece = duty.pieces().isEmpty() ? null : duty.pieces().get(part);
          texts.add(Spelling.ofDay(day));
          texts.addAll(
              piece == null
                  ? List.of("", "", "")
                  : List.of(
                      DisplayText.time(piece.from()),
                      DisplayText.time(Millis.timeOfDay(piece.to())),
                      piece.unpaid() == 0 ? "" : DisplayText.time(piece.unpaid())));
          texts.addAll(
              List.of(
                  duty.leave(),
                  duty.isLeave() && duty.share() < 1 ? Double.toString(duty.share()) : ""));
          int group = piece != null && duty.isWork() ? piece.group() : line.group();
          if (!demand.title().isEmpty()) {
            texts.add(demand.names(group) ? demand.groups().get(group) : "");
          }
          carried.forEach(
              index -> texts.add(table == null || row < 0 ? "" : table.cell(row, index).text()));
          rows.add(new SheetRow(texts));
        }
      }
    }
    return new Cells(names, rows);
  }

  /**
   * The project, once it has those cells as its roster. It keeps the codes that only a file's
   * legend explained.
   */
  public Project appliedTo(Project project) {
    List<ColumnRef> own = OWN.stream().map(header -> new ColumnRef(header.text())).toList();
    RosterColumns columns =
        new RosterColumns(
            personHeaders.stream().map(ColumnRef::new).toList(),
            own.get(1),
            own.get(2),
            own.get(0),
            own.get(3),
            source == null
                ? RosterColumns.Scope.LISTED_DAYS
                : project.attendance().roster().scope(),
            own.get(4));
    Project adopted =
        project
            .withSource(Slot.PROPOSED_ROSTER, null)
            .withRoster(project.roster().withEdits(List.of()))
            .withAttendance(project.attendance().with(columns));
    for (Map.Entry<Duty, String> coded : rosters.codes().coded().entrySet()) {
      Duty duty = coded.getKey();
      if (duty.isWork()
          && duty.pieces().size() == 1
          && rosters.codes().isOnlyInLegend(coded.getValue())) {
        adopted = Code.ofShift(coded.getValue(), CodeBook.spelled(duty)).answer().applyTo(adopted);
      }
    }
    return adopted;
  }
}
