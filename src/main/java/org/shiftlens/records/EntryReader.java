package org.shiftlens.records;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.Statuses;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Stamps;
import org.shiftlens.work.Progress;

/** Sorts the input's rows into work, breaks and leave, and leaves out those that were deleted. */
final class EntryReader {
  private static final Texts TEXTS = Texts.of(EntryReader.class);

  private final Entries.Read request;
  private final Table table;
  private final Statuses statuses;
  private final SpanList breaks = new SpanList();
  private final List<Entries.Absence> absences = new ArrayList<>();
  private final List<Entries.Rows> types = new ArrayList<>();
  private final Map<Integer, Long> hours = new HashMap<>();
  private final BitSet ofTemplate = new BitSet();
  private final Set<Place> needNoTimes = new HashSet<>();

  EntryReader(Entries.Read request) {
    this.request = request;
    RecordDetails details = request.details();
    Table source = request.source().inZone(request.zone());
    this.table =
        details.clock() == RecordDetails.Clock.TWELVE
            ? TwelveHours.resolve(source, request)
            : source;
    this.statuses =
        new Statuses(table, details.status(), details.meanings().ofFilledCells(), Approval.PENDING);
  }

  Entries read(Progress progress) {
    Notices leftOut = new Notices();
    BitSet rejected = new BitSet();
    for (int each = 0; !request.details().status().isEmpty() && each < table.rowCount(); each++) {
      int row = each;
      Statuses.Verdict verdict = statuses.of(row);
      if (verdict.means() == Approval.REJECTED) {
        rejected.set(row);
        leftOut.add(() -> Problem.notice(table, row, verdict.column(), TEXTS.get("rowRejected")));
      }
    }
    if (!rejected.isEmpty()) {
      askAboutUnknownStatus(rejected);
    }
    TimelessRows timeless = new TimelessRows(table, request, row -> !rejected.get(row));
    RowPairs pairs =
        new RowPairs(table, request, row -> !rejected.get(row) && !timeless.has(row), progress);
    RowSpans spans = pairs.spans();
    if (!timeless.all().isEmpty()) {
      placeTimeless(timeless, spans, pairs);
    }
    if (request.details().kind() != null) {
      takeOutOtherKinds(spans, request.details().kind(), pairs);
    }
    List<Problem> bad = new ArrayList<>(spans.badRecords());
    bad.removeIf(problem -> !needNoTimes.isEmpty() && needNoTimes.contains(problem.place()));
    bad.addAll(pairs.addBreaks(breaks));
    bad.addAll(timeless.badRecords());
    return new Entries(
        new RowSpans(spans.table(), spans.from(), spans.to(), List.copyOf(bad)),
        pairs.sourceRows(),
        breaks,
        absences,
        types,
        rejected.cardinality(),
        Stream.concat(leftOut.list().stream(), timeless.notices().stream()).toList(),
        hours,
        ofTemplate);
  }

  /** A row whose type is leave is that, whatever hours it states. */
  private void placeTimeless(TimelessRows timeless, RowSpans spans, RowPairs pairs) {
    ColumnRef kindColumn = request.details().kind();
    Meanings meanings = request.details().meanings();
    Map<String, TimeKind> kindOfType = new HashMap<>();
    Map<String, Integer> rowsOfType = new LinkedHashMap<>();
    IntToDoubleFunction shares = Entries.Absence.sharesIn(table);
    for (int row = 0; row < spans.count(); row++) {
      int source = pairs.sourceRow(row);
      if (timeless.isOfTemplate(source)) {
        ofTemplate.set(row);
      } else if (timeless.has(source) && (row == 0 || pairs.sourceRow(row - 1) != source)) {
        String word = timeless.wordOf(source);
        String type =
            word.isEmpty() && kindColumn != null
                ? Names.trim(table.column(kindColumn).cell(source).text())
                : word;
        TimeKind kind = kindOfType.computeIfAbsent(type, meanings::ofRecord);
        long midnight = request.zone().startOf(timeless.dayOf(source));
        long length = timeless.hoursOf(source);
        if (length == Millis.NONE || (kind == TimeKind.WORK && length > 0)) {
          spans.from()[row] = midnight;
          spans.to()[row] = length == Millis.NONE ? Millis.NONE : midnight;
          hours.put(row, Math.max(0, length));
        } else if (kind != TimeKind.WORK && kind != TimeKind.BREAK) {
          absences.add(
              new Entries.Absence(
                  row,
                  type,
                  kind,
                  statuses.of(source).means() == Approval.PENDING,
                  midnight,
                  midnight + length,
                  true,
                  shares.applyAsDouble(source)));
          rowsOfType.merge(type, 1, Integer::sum);
        }
      }
    }
    rowsOfType.forEach(
        (type, count) -> types.add(new Entries.Rows(type, meanings.ofRecord(type), count)));
  }

  /** In a column that deletes rows, a word that we do not know may delete them too. */
  private void askAboutUnknownStatus(BitSet rejected) {
    BitSet deleting = new BitSet();
    rejected.stream().forEach(row -> deleting.set(statuses.of(row).column()));
    Set<String> harmless = new HashSet<>(Set.of(""));
    for (int row = 0; row < table.rowCount(); row++) {
      Statuses.Verdict verdict = statuses.of(row);
      if (verdict.means() == null && deleting.get(verdict.column())) {
        String status = table.cell(row, verdict.column()).text();
        if (harmless.add(status)
            && request.details().meanings().ofRecord(status) == TimeKind.WORK) {
          throw new SettingIssue(
                  RecordField.STATUS_MEANS,
                  TEXTS.get("ask.recordStatus", table.name(verdict.column()), status),
                  List.of(
                      Meanings.answer(status, Approval.APPROVED),
                      Meanings.answer(status, Approval.REJECTED),
                      Answer.withoutAny(RecordDetails.class, RecordDetails::status)))
              .asRefusal();
        }
      }
    }
  }

  /**
   * "Holiday" beside times is vacation to one program, and work on a public holiday to the next.
   */
  private void askAboutHolidayRows(RowSpans spans, Identifiers named, int type) {
    String name = Names.trim(named.label(type));
    if (!request.details().meanings().isDoubtful(name)) {
      return;
    }
    for (int row = 0; row < spans.count(); row++) {
      if (named.groups(0)[row] == type
          && spans.isGood(row)
          && spans.from()[row] < spans.to()[row]
          && !statesNoTime(spans.table(), request.span().to(), row)) {
        throw new SettingIssue(
                RecordField.LEAVE_KIND,
                TEXTS.get("ask.holidayRows", spans.table().origins().of(row).describe(), name),
                Stream.of(TimeKind.WORK, TimeKind.VACATION, TimeKind.PAID)
                    .map(kind -> Meanings.answer(name, kind))
                    .toList())
            .asRefusal();
      }
    }
  }

  private void takeOutOtherKinds(RowSpans spans, ColumnRef column, RowPairs pairs) {
    Identifiers named = Identifiers.of(spans.table(), List.of(column));
    List<String> names =
        IntStream.range(0, named.count()).mapToObj(type -> Names.trim(named.label(type))).toList();
    List<TimeKind> kinds = names.stream().map(request.details().meanings()::ofRecord).toList();
    IntStream.range(0, names.size()).forEach(type -> askAboutHolidayRows(spans, named, type));
    int[] counts = new int[names.size()];
    for (int row = 0; row < spans.count(); row++) {
      int type = named.groups(0)[row];
      if (kinds.get(type) != TimeKind.WORK && spans.from()[row] != Millis.NONE) {
        boolean pending = statuses.of(pairs.sourceRow(row)).means() == Approval.PENDING;
        if (takeOut(spans, row, names.get(type), kinds.get(type), pending)) {
          counts[type]++;
          spans.from()[row] = Millis.NONE;
          spans.to()[row] = Millis.NONE;
        }
      }
    }
    IntStream.range(0, counts.length)
        .filter(
            type -> counts[type] > 0 || kinds.get(type) != Meanings.NONE.ofRecord(names.get(type)))
        .forEach(
            type -> types.add(new Entries.Rows(names.get(type), kinds.get(type), counts[type])));
  }

  /** A row with only one of its times stays a bad record, whatever its kind. */
  private boolean takeOut(RowSpans spans, int row, String type, TimeKind kind, boolean pending) {
    long from = spans.from()[row];
    if (kind == TimeKind.BREAK) {
      if (spans.isGood(row)) {
        breaks.add(from, spans.to()[row], row);
      }
      return spans.isGood(row);
    }
    boolean timeless =
        statesNoTime(spans.table(), request.span().from(), row)
            && statesNoTime(spans.table(), request.span().to(), row);
    if (timeless) {
      needNoTimes.add(spans.table().origins().of(row));
    } else if (!spans.isGood(row)) {
      return false;
    }
    long to = Math.max(from, spans.to()[row]);
    boolean asDays = request.span().to() != null && (timeless || from == to);
    absences.add(
        new Entries.Absence(row, type, kind, pending, from, to, asDays || !spans.isGood(row), 1));
    return true;
  }

  /** An empty cell, a dash, a word such as "sick", or a bare date. */
  private static boolean statesNoTime(Table table, @Nullable ColumnRef column, int row) {
    if (column == null) {
      return true;
    }
    Cell cell = table.column(column).cell(row);
    return cell instanceof Cell.Moment moment
        ? Stamps.kind(moment.stamp()) == Stamps.Kind.DATE
        : cell.text().chars().noneMatch(Character::isDigit);
  }
}
