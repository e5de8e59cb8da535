package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.Night;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.punches.Direction;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.records.punches.PairedLog.Completed;
import org.shiftlens.records.punches.PunchPairer;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** Applies corrections and breaks to the records. The source is never changed. */
final class Corrector {
  private final Worked.Settle request;
  private final Zone zone;
  private final RowGroups byPerson;
  private final IntUnaryOperator personOfRow;
  private final List<Completed> supplied = new ArrayList<>();
  private final Map<Correction, Completed> effects = new HashMap<>();
  private final BitSet struck = new BitSet();
  private final EditedRecords records;
  private final Map<Integer, SpanList> timedBreaks = new HashMap<>();

  Corrector(Worked.Settle request) {
    this.request = request;
    this.zone = request.sheet().zone();
    this.byPerson = request.byPerson();
    this.personOfRow = request.people().ofRows(Slot.INPUT);
    this.records = new EditedRecords(request.sheet().records());
  }

  Worked settle(Progress progress) {
    ofKinds(Correction.Kind.STRIKE).forEach(this::strike);
    List<Correction> punches = ofKinds(Correction.Kind.CLOCK_IN, Correction.Kind.CLOCK_OUT);
    PairedLog paired = null;
    if (request.sheet().recordColumns().punches() == null) {
      rejectOverlong();
      punches.forEach(this::complete);
    } else {
      paired = pair(punches, progress);
    }
    ofKinds(Correction.Kind.WORK).forEach(this::supply);
    request.handedOn().forEach(this::takeOver);
    long[] breaks = StatedBreaks.read(records, request);
    return new Worked(
        records.result(),
        paired,
        supplied.stream().collect(Collectors.groupingBy(Completed::person)),
        effects,
        breaks,
        timedBreaks(),
        hoursAlone());
  }

  /** A record longer than any shift has a forgotten or mistyped end. */
  private void rejectOverlong() {
    RecordColumns columns = request.sheet().recordColumns();
    long longest = columns.longestShift().toMillis();
    RowSpans spans = records.spans();
    int end =
        Objects.requireNonNull(
                columns.span().to() != null ? columns.span().to() : columns.span().duration())
            .indexIn(spans.table());
    String reason = null;
    for (int row = 0; row < spans.count(); row++) {
      if (spans.isGood(row)
          && spans.to()[row] - spans.from()[row] > longest
          && plannedFor(row, spans) < longest) {
        reason =
            reason != null
                ? reason
                : Texts.of(Corrector.class).get("overlong", DisplayText.hoursAndMinutes(longest));
        records.reject(row, end, reason);
      }
    }
  }

  private long plannedFor(int row, RowSpans spans) {
    long from = spans.from()[row];
    long to = spans.to()[row];
    if (to - from > RecordColumns.LONGEST_SHIFT.toMillis()) {
      return 0;
    }
    PlannedTime plan = new PlannedTime();
    request
        .plans()
        .addDays(
            personOfRow.applyAsInt(row),
            zone.dayOf(from) - 1,
            zone.dayOf(to),
            new Occurrences(request.sheet().schedule()),
            plan);
    return plan.lengthOfShiftAround(from, to);
  }

  private Map<Integer, Map<Integer, Long>> hoursAlone() {

    Map<Integer, Map<Integer, Long>> ofPerson = new HashMap<>();
    for (Map.Entry<Integer, Long> hours : request.sheet().entries().hours().entrySet()) {
      int row = hours.getKey();
      if (records.spans().isGood(row)) {
        ofPerson
            .computeIfAbsent(personOfRow.applyAsInt(row), none -> new HashMap<>())
            .merge(zone.dayOf(records.from(row)), hours.getValue(), Long::sum);
      }
    }
    return ofPerson;
  }

  private Map<Integer, Spans> timedBreaks() {
    SpanList all = request.sheet().entries().breaks();

    for (int each = 0; each < all.size(); each++) {
      if (!struck.get(all.tag(each))) {
        timedBreaksOf(personOfRow.applyAsInt(all.tag(each)))
            .add(all.from(each), all.to(each), all.tag(each));
      }
    }
    return timedBreaks.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, own -> own.getValue().union()));
  }

  private SpanList timedBreaksOf(int person) {
    return timedBreaks.computeIfAbsent(person, none -> new SpanList());
  }

  private List<Correction> ofKinds(Correction.Kind... kinds) {
    return request.corrections().stream()
        .filter(each -> List.of(kinds).contains(each.kind()) && personOf(each) >= 0)
        .distinct()
        .toList();
  }

  /** Takes out what starts in that minute, so that a punch's repeats go with it. */
  private void strike(Correction correction) {
    long minute = Math.floorDiv(correction.from(zone), Millis.MINUTE);
    for (int row : rowsOf(correction)) {
      long from = records.from(row);
      if (Math.floorDiv(from, Millis.MINUTE) == minute) {
        effects.put(
            correction,
            new Completed(
                personOf(correction), from, Math.max(from, records.spans().to()[row]), row));
        records.remove(row);
        struck.set(row);
      }
    }
  }

  private PairedLog pair(List<Correction> punches, Progress progress) {
    Timesheet sheet = request.sheet();

    Supplier<PairedLog.Planner> planners =
        () -> {
          Occurrences cursor = new Occurrences(sheet.schedule());
          return (row, day, plan) ->
              request.plans().addDays(personOfRow.applyAsInt(row), day, day, cursor, plan);
        };
    List<PairedLog.Supplied> extra =
        punches.stream()
            .map(
                punch ->
                    new PairedLog.Supplied(
                        personOf(punch),
                        punch.from(zone),
                        isIn(punch) ? Direction.IN : Direction.OUT))
            .toList();
    PairedLog paired =
        new PunchPairer(sheet.withPunches(records.spans()), byPerson)
            .pair(
                planners,
                Stream.concat(extra.stream(), request.handedOn().stream().flatMap(this::unfinished))
                    .toList(),
                progress);
    records.replaceWith(paired.records());
    supplied.addAll(paired.completed());
    for (Correction punch : punches) {
      int person = personOf(punch);
      long time = punch.from(zone);
      paired.completed().stream()
          .filter(
              record ->
                  record.person() == person && (isIn(punch) ? record.from() : record.to()) == time)
          .findFirst()
          .ifPresent(record -> effects.put(punch, record));
    }
    return paired;
  }

  /** The punches with which a closed month's log ended. */
  private Stream<PairedLog.Supplied> unfinished(ClosedAccount account) {
    int person = request.people().find(account.person());
    return account.unfinished().stream()
        .filter(shift -> person >= 0)
        .flatMap(shift -> shift.punches().stream())
        .map(
            punch ->
                new PairedLog.Supplied(person, punch.time().toEpochMilli(), punch.direction()));
  }

  /** Gives the supplied end to the nearest record, within a day, that lacks just that end. */
  private void complete(Correction punch) {
    long time = punch.from(zone);
    int side = isIn(punch) ? 1 : -1;
    SpanColumns span = request.sheet().recordColumns().span();
    IntStream.of(rowsOf(punch))
        .filter(
            row ->
                !records.spans().isGood(row)
                    && (records.wasRejected(row)
                        ? !isIn(punch)
                        : records.lacksOnly(row, isIn(punch), span)))
        .filter(
            row ->
                side * (records.from(row) - time) > 0
                    && Math.abs(records.from(row) - time) <= Millis.DAY)
        .boxed()
        .min(Comparator.comparingLong(row -> Math.abs(records.from(row) - time)))
        .ifPresent(
            row -> {
              long known = records.from(row);
              add(
                  punch,
                  new Completed(
                      personOf(punch), Math.min(time, known), Math.max(time, known), row));
              records.remove(row);
            });
  }

  /** Supplied work stands for the bad records and lone punches within it, or of its date alone. */
  private void supply(Correction work) {
    long from = work.from(zone);
    long to = work.to(zone);
    add(work, new Completed(personOf(work), from, to, -1));
    for (int row : rowsOf(work)) {
      long known = records.from(row);
      if (!records.spans().isGood(row)
          && ((known >= from && known < to + Millis.MINUTE)
              || known == zone.startOf(zone.dayOf(from)))) {
        records.remove(row);
      }
    }
  }

  /**
   * A closed month's last night counts in the next, unless the files or a correction tell of it.
   */
  private void takeOver(ClosedAccount account) {
    int person = request.people().find(account.person());
    RowSpans read = request.sheet().records();
    for (Night night : person < 0 ? List.<Night>of() : account.nights()) {
      long from = night.from().toEpochMilli();
      long to = night.to().toEpochMilli();
      boolean known =
          IntStream.of(byPerson.rowsOf(person))
                  .anyMatch(
                      row ->
                          read.from()[row] < to
                              && (read.from()[row] >= from || read.to()[row] > from))
              || effects.values().stream()
                  .anyMatch(
                      other -> other.person() == person && other.from() < to && other.to() > from);
      if (!known) {
        supplied.add(new Completed(person, from, to, -1));
        for (Night.Pause pause : night.breaks()) {
          timedBreaksOf(person).add(pause.from().toEpochMilli(), pause.to().toEpochMilli(), -1);
        }
      }
    }
  }

  private void add(Correction correction, Completed record) {
    supplied.add(record);
    effects.put(correction, record);
  }

  private int[] rowsOf(Correction correction) {
    return IntStream.of(byPerson.rowsOf(personOf(correction)))
        .filter(row -> records.from(row) != Millis.NONE)
        .toArray();
  }

  private int personOf(Correction correction) {
    return request.people().find(correction.person());
  }

  private static boolean isIn(Correction punch) {
    return punch.kind() == Correction.Kind.CLOCK_IN;
  }
}
