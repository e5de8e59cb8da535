package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.LeaveDetails;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.Statuses;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** Gathers each person's leave. */
final class LeaveReader {
  private static final Texts TEXTS = Texts.of(LeaveReader.class);

  private final Leave.Read request;
  private final Zone zone;
  private final Meanings meanings;
  private final Map<Integer, List<Leave.Entry>> ofPerson = new HashMap<>();
  private final Map<Integer, List<Integer>> doubtfulDays = new HashMap<>();
  private final Map<Leave.Type, Integer> numberOfType = new LinkedHashMap<>();
  private final Map<Leave.Type, Integer> rowsOfType = new LinkedHashMap<>();
  private final Map<String, Leave.Status> statuses = new LinkedHashMap<>();
  private final List<Leave.Amounts> amountColumns = new ArrayList<>();
  private final List<DateRange> listedDays = new ArrayList<>();
  private final List<Problem> badRows = new ArrayList<>();
  private final Notices notices = new Notices();

  LeaveReader(Leave.Read request) {
    this.request = request;
    this.zone = request.sheet().zone();
    this.meanings = request.sheet().recordColumns().details().meanings();
  }

  Leave read(Progress progress) {
    if (request.table() != null) {
      readTable(request.table().inZone(zone), progress);
    }
    addAll(request.sheet().entries().absences(), Slot.INPUT);
    addAll(request.plans().rosteredLeave(), Slot.ROSTER);
    request.booked().stream().distinct().forEach(this::addBooked);
    List<Leave.Type> types = List.copyOf(numberOfType.keySet());
    for (List<Leave.Entry> entries : ofPerson.values()) {
      entries.sort(
          Comparator.<Leave.Entry, Boolean>comparing(
                  entry -> types.get(entry.type()).kind() == TimeKind.SICKNESS)
              .thenComparingLong(Leave.Entry::from));
      Collections.reverse(entries);
    }
    return new Leave(
        ofPerson,
        doubtfulDays,
        types,
        new Leave.Listed(
            rowsOfType.entrySet().stream()
                .map(
                    each ->
                        new Entries.Rows(
                            each.getKey().name(), each.getKey().kind(), each.getValue()))
                .toList(),
            List.copyOf(statuses.values()),
            amountColumns,
            listedDays,
            badRows,
            notices.list()));
  }

  private void addAll(List<Entries.Absence> rows, Slot slot) {
    for (Entries.Absence row : rows) {
      int first = zone.dayOf(row.from());
      boolean hoursAlone =
          row.wholeDays() && row.to() > row.from() && row.to() < zone.startOf(first + 1);
      LeaveSpan span =
          row.wholeDays()
              ? LeaveSpan.ofDays(first, zone.dayOf(row.to()), zone)
              : LeaveSpan.ofTimes(row.from(), row.to());
      Leave.Credit credit =
          hoursAlone
              ? new Leave.Credit.Time(row.to() - row.from())
              : row.share() < 1 ? new Leave.Credit.Share(row.share()) : null;
      entriesOf(request.people().ofRows(slot).applyAsInt(row.row()))
          .add(span.as(numberOf(new Leave.Type(row.type(), row.kind(), row.pending())), credit));
    }
  }

  private void addBooked(Correction booked) {
    int person = request.people().find(booked.person());
    if (person < 0) {
      return;
    }
    Correction.TimeOff leave = Objects.requireNonNull(booked.leave());
    int type = numberOf(Leave.Type.booked(leave.kind()));
    LeaveSpan days = LeaveSpan.ofDays(booked.dates().firstDay(), booked.dates().lastDay(), zone);
    entriesOf(person)
        .addAll(
            switch (leave.extent()) {
              case DAYS -> List.of(days.as(type, null));
              case HALF_DAYS ->
                  new LeaveSpread(request)
                      .entries(
                          person,
                          days,
                          new LeaveAmount(0, false, 0, false, Set.of(LeaveAmount.Half.EACH)),
                          type);
              case TIMES ->
                  List.of(LeaveSpan.ofTimes(booked.from(zone), booked.to(zone)).as(type, null));
            });
  }

  private void readTable(Table table, Progress progress) {
    LeaveColumns columns = request.columns();
    badRows.addAll(table.badRecords());
    IntUnaryOperator personOfRow = request.people().ofRows(Slot.LEAVE);
    LeaveDates dates = new LeaveDates(table, columns, zone, badRows::add);
    List<Leave.@Nullable Type> types = typesOf(table, personOfRow);
    List<@Nullable LeaveSpan> spans = new ArrayList<>();
    for (int row = 0; row < table.rowCount(); row++) {
      spans.add(types.get(row) == null ? null : dates.read(row));
    }
    LeaveAmounts amounts = new LeaveAmounts(table, columns.details(), spans, zone, badRows::add);
    amountColumns.addAll(amounts.columns());
    LeaveSpread spread = new LeaveSpread(request);
    for (int each = 0; each < table.rowCount(); each++) {
      int row = each;
      progress.report((double) row / table.rowCount());
      Leave.Type type = types.get(row);
      LeaveSpan span = spans.get(row);
      LeaveAmount amount = span == null ? null : amounts.read(row, span);
      int person = personOfRow.applyAsInt(row);
      if (type == null || span == null || amount == null) {
        dates
            .roughDay(row)
            .ifPresent(
                day -> {
                  listedDays.add(DateRange.ofDays(day, day));
                  if (type != null) {
                    doubtfulDays.computeIfAbsent(person, none -> new ArrayList<>()).add(day);
                  }
                });
        continue;
      }
      listedDays.add(span.dates(zone));
      if (!type.pending()) {
        rowsOfType.merge(type, 1, Integer::sum);
      }
      if (span.open() && dates.hasEnds() && !amount.isStated()) {
        notices.add(() -> Problem.notice(table, row, dates.endColumn(), TEXTS.get("leave.oneDay")));
      }
      if (person >= 0) {
        entriesOf(person).addAll(spread.entries(person, span, amount, numberOf(type)));
      }
    }
  }

  /** Each row's type; null where the request was not granted. */
  private List<Leave.@Nullable Type> typesOf(Table table, IntUnaryOperator personOfRow) {
    LeaveColumns columns = request.columns();
    Identifiers named = Identifiers.of(table, Stream.ofNullable(columns.type()).toList());
    List<String> names =
        IntStream.range(0, named.count()).mapToObj(type -> Names.trim(named.label(type))).toList();
    List<TimeKind> kinds = names.stream().map(name -> kindOf(name, table)).toList();
    Statuses said = new Statuses(table, columns.details().status(), meanings, Approval.REJECTED);
    List<Leave.@Nullable Type> types = new ArrayList<>();
    for (int each = 0; each < table.rowCount(); each++) {
      int row = each;
      int type = named.groups(0)[row];
      Statuses.Verdict verdict = said.of(row);
      Approval means =
          meaningOf(verdict, table, row, kinds.get(type), personOfRow.applyAsInt(row) >= 0);
      if (means != Approval.APPROVED) {
        notices.add(() -> Problem.notice(table, row, verdict.column(), TEXTS.of(means, "notice")));
      }
      types.add(
          means == Approval.REJECTED
              ? null
              : new Leave.Type(names.get(type), kinds.get(type), means == Approval.PENDING));
    }
    return types;
  }

  /**
   * Nobody approves sickness, so it needs no status. What a stranger's status means changes
   * nothing.
   */
  private Approval meaningOf(
      Statuses.Verdict verdict, Table table, int row, TimeKind kind, boolean matters) {
    String text = verdict.column() < 0 ? "" : Names.trim(table.cell(row, verdict.column()).text());
    Approval means = verdict.means();
    if (verdict.column() < 0
        || (text.isEmpty() && kind == TimeKind.SICKNESS)
        || (means == null && !matters)) {
      return Approval.APPROVED;
    }
    if (means == null) {
      List<Answer> answers =
          new ArrayList<>(
              Stream.of(Approval.values()).map(each -> Meanings.answer(text, each)).toList());
      answers.add(Answer.withoutAny(LeaveDetails.class, LeaveDetails::status));
      throw new SettingIssue(
              RecordField.STATUS_MEANS,
              TEXTS.get(
                  text.isEmpty() ? "ask.leave.noStatus" : "ask.leave.status",
                  table.name(verdict.column()),
                  text,
                  table.origins().of(row).describe()),
              answers)
          .asRefusal();
    }
    statuses.merge(
        Names.fold(text),
        new Leave.Status(text, means, 1),
        (before, one) -> new Leave.Status(before.text(), before.means(), before.rows() + 1));
    return means;
  }

  /**
   * Leave without a type goes by the table's name and its amount's header, as in a list of
   * vacations.
   */
  private TimeKind kindOf(String type, Table table) {
    if (!type.isEmpty() || meanings.types().stream().anyMatch(each -> each.type().isBlank())) {
      return meanings.ofLeave(type);
    }
    Place source = table.origins().source();
    return Meanings.NONE.ofLeave(
        String.join(
            " ",
            source.file(),
            source.sheet(),
            table.titleOf(request.columns().details().amount())));
  }

  private List<Leave.Entry> entriesOf(int person) {
    return ofPerson.computeIfAbsent(person, none -> new ArrayList<>());
  }

  private int numberOf(Leave.Type type) {
    return numberOfType.computeIfAbsent(type, first -> numberOfType.size());
  }
}
