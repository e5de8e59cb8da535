package org.shiftlens.records;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.LISTED;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Value.Arity.SEVERAL;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.automaticColumns;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.column;
import static org.shiftlens.settings.Values.columns;
import static org.shiftlens.settings.Values.hours;
import static org.shiftlens.settings.Values.minutes;
import static org.shiftlens.settings.Values.text;
import static org.shiftlens.settings.Values.unless;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.Code;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The settings of the input table. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum RecordField implements Declared {
  IDENTIFIERS(
      declare(RecordColumns.class, RecordColumns::identifiers, columns(Slot.INPUT, REPEATED))
          .option("id")
          .in(Where.TIMES)),
  PERSON(
      declare(RecordColumns.class, RecordColumns::person, columns(Slot.INPUT, SEVERAL))
          .in(Where.PERSON)),
  LAYOUT(
      declare(
              Lens.of(
                  RecordColumns.class,
                  RecordColumns::isLog,
                  (records, log) ->
                      Objects.equals(log, true) ? records.asLog() : records.withPunches(null)),
              new Value.Flag())
          .option("punch")
          .windowOnly()
          .in(Where.PUNCHES)),
  FROM(ofRows(span().then(SpanColumns::from), column(Slot.INPUT)).required().in(Where.TIMES)),
  TO(ofRows(span().then(SpanColumns::to), column(Slot.INPUT)).in(Where.TIMES)),
  PUNCH(
      declare(
              Lens.of(
                  RecordColumns.class,
                  records -> records.span().from(),
                  (records, punch) -> span().then(SpanColumns::from).with(records.asLog(), punch)),
              column(Slot.INPUT))
          .when(RecordColumns.class, RecordColumns::isLog)
          .required()
          .in(Where.TIMES)),
  DIRECTION(
      declare(log().then(PunchLog::direction), automaticColumn(Slot.INPUT))
          .needs(LAYOUT)
          .in(Where.TIMES)),
  DATE(declare(span().then(SpanColumns::date), column(Slot.INPUT)).in(Where.DATES)),
  END_DATE(ofRows(span().then(SpanColumns::endDate), column(Slot.INPUT)).in(Where.DATES)),
  DURATION(ofRows(span().then(SpanColumns::duration), column(Slot.INPUT)).in(Where.DATES)),
  FURTHER_PAIRS(pairs(RecordDetails::furtherPairs)),
  BREAK_TIMES(pairs(RecordDetails::breakTimes)),
  KIND(
      ofRows(Lens.of(RecordDetails.class, RecordDetails::kind), automaticColumn(Slot.INPUT))
          .in(Where.DETAILS)),
  HOURS(
      ofRows(Lens.of(RecordDetails.class, RecordDetails::hours), automaticColumn(Slot.INPUT))
          .in(Where.DETAILS)),
  STATUS(
      declare(RecordDetails.class, RecordDetails::status, automaticColumns(Slot.INPUT, REPEATED))
          .in(Where.DETAILS)),
  CLOCK(
      declare(
              RecordDetails.class,
              RecordDetails::clock,
              new Value.OneOf<>(
                  List.of(RecordDetails.Clock.values()),
                  Labelled::label,
                  List.of(RecordDetails.Clock.TWELVE, RecordDetails.Clock.TWENTY_FOUR),
                  dial -> dial == RecordDetails.Clock.TWELVE ? "12" : "24"))
          .in(Where.DETAILS)),
  PAIRING(
      declare(log().then(PunchLog::pairing), choice(PunchLog.Pairing.values()))
          .needs(LAYOUT)
          .in(Where.PUNCHES)),
  REPEAT_WITHIN(
      declare(log().then(PunchLog::repeatWithin), minutes(60)).needs(LAYOUT).in(Where.PUNCHES)),
  IN_VALUES(
      declare(log().then(PunchLog::inValues), text("VALUE,..."))
          .needs(LAYOUT)
          .when(PunchLog.class, log -> !Automatic.NONE.equals(log.direction()))
          .in(Where.PUNCHES)),
  LONGEST_SHIFT(
      declare(
              Lens.of(
                  RecordColumns.class,
                  RecordColumns::longestShift,
                  (records, length) -> records.withLongestShift(Objects.requireNonNull(length))),
              hours((int) RecordColumns.LONGEST_SHIFT.toHours()))
          .checked(
              length ->
                  unless(
                      !length.isZero(),
                      RecordField.class,
                      "longestShiftRange",
                      RecordColumns.LONGEST_SHIFT.toHours()))
          .in(Where.DETAILS)),
  LEAVE_KIND(
      declare(
              Meanings.class,
              Meanings::types,
              meanings(
                  "TYPE=KIND",
                  TimeKind.values(),
                  Meanings.OfType::new,
                  each -> each.type() + ": " + each.kind().label()))
          .when(Meanings.class, said -> !said.types().isEmpty())
          .in(Where.MEANINGS)),
  CODE(
      declare(
              Meanings.class,
              Meanings::codes,
              new Value.Items<>(
                  "CODE=MEANING",
                  REPEATED,
                  Code::parse,
                  each -> each.code() + ": " + each.meaning()))
          .when(Meanings.class, said -> !said.codes().isEmpty())
          .in(Where.MEANINGS)),
  STATUS_MEANS(
      declare(
              Meanings.class,
              Meanings::statuses,
              meanings(
                  "STATUS=MEANING",
                  Approval.values(),
                  Meanings.OfStatus::new,
                  each -> each.status() + ": " + each.means().label()))
          .when(Meanings.class, said -> !said.statuses().isEmpty())
          .in(Where.MEANINGS));

  private final Declaration<?> declaration;

  RecordField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  /** Their places in a form. */
  public enum Where implements Section {
    PERSON,
    TIMES,
    DATES,
    DETAILS,
    PUNCHES,
    MEANINGS
  }

  private static Lens<SpanColumns> span() {
    return Lens.of(RecordColumns.class, RecordColumns::span);
  }

  private static Lens<PunchLog> log() {
    return Lens.of(RecordColumns.class, RecordColumns::punches);
  }

  /** For rows that are no single punches. */
  private static <T> Declaration<T> ofRows(Lens<T> lens, Value<T> value) {
    return declare(lens, value).when(RecordColumns.class, records -> !records.isLog());
  }

  private static Declaration<List<ColumnRef>> pairs(Part<RecordDetails, List<ColumnRef>> part) {
    return ofRows(Lens.of(RecordDetails.class, part), automaticColumns(Slot.INPUT, LISTED))
        .checked(all -> unless(all.size() % 2 == 0, RecordField.class, "inPairs"))
        .in(Where.DETAILS);
  }

  /** The text is what stands before the last equals sign, and may be empty as a cell may. */
  private static <E extends Enum<E>, T> Value<List<T>> meanings(
      String placeholder,
      E[] constants,
      BiFunction<String, E, T> meaning,
      Function<T, String> spelling) {
    return new Value.Items<>(
        placeholder,
        REPEATED,
        argument -> {
          int sign = argument.lastIndexOf('=');
          if (sign < 0) {
            throw new Refusal(
                Texts.of(RecordField.class)
                    .get(
                        "badMeaning",
                        argument,
                        Stream.of(constants)
                            .map(Choice::argumentOf)
                            .collect(Collectors.joining(", "))));
          }
          return meaning.apply(
              argument.substring(0, sign),
              Values.constant(constants, argument.substring(sign + 1).strip()));
        },
        spelling);
  }
}
