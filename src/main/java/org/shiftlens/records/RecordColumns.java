package org.shiftlens.records;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/**
 * The columns of the input table.
 *
 * @param identifiers which schedule a record meets
 * @param person whose record it is
 * @param punches null unless each row is a single punch
 */
public record RecordColumns(
    List<ColumnRef> identifiers,
    List<ColumnRef> person,
    SpanColumns span,
    @Nullable PunchLog punches,
    RecordDetails details) {
  private static final Texts TEXTS = Texts.of(RecordColumns.class);

  /** No setting and no plan makes a shift longer. */
  public static final Duration LONGEST_SHIFT = Duration.ofDays(3);

  public static final RecordColumns NONE =
      new RecordColumns(List.of(), List.of(), SpanColumns.NONE, null);

  public RecordColumns {
    identifiers = List.copyOf(identifiers);
    person = List.copyOf(person);
  }

  /** With every detail left to be found. */
  public RecordColumns(
      List<ColumnRef> identifiers,
      List<ColumnRef> person,
      SpanColumns span,
      @Nullable PunchLog punches) {
    this(identifiers, person, span, punches, RecordDetails.DEFAULT);
  }

  public RecordColumns withDetails(RecordDetails details) {
    return new RecordColumns(identifiers, person, span, punches, details);
  }

  public Duration longestShift() {
    return punches == null ? details.longestShift() : punches.longestShift();
  }

  public RecordColumns withIdentifiers(List<ColumnRef> identifiers) {
    return new RecordColumns(identifiers, person, span, punches, details);
  }

  public RecordColumns withPerson(List<ColumnRef> person) {
    return new RecordColumns(identifiers, person, span, punches, details);
  }

  public RecordColumns withSpan(SpanColumns span) {
    return new RecordColumns(identifiers, person, span, punches, details);
  }

  public RecordColumns withPunches(@Nullable PunchLog punches) {
    return new RecordColumns(identifiers, person, span, punches, details);
  }

  /** Keeps only the identifiers, and what is true of the firm and not of one file. */
  public RecordColumns forAnotherLayout() {
    return NONE.withIdentifiers(identifiers)
        .withDetails(
            new RecordDetails(
                List.of(),
                List.of(),
                null,
                List.of(),
                null,
                RecordDetails.Clock.AUTOMATIC,
                longestShift(),
                details.meanings()));
  }

  /** Takes the person and the times from a guess, as far as they are not set. */
  public RecordColumns filledFrom(RecordColumns guess) {
    RecordColumns named = person.isEmpty() ? withPerson(guess.person) : this;
    if (span.hasEnd()) {
      return span.from() != null
          ? named
          : named.withSpan(
              Refit.filled(
                  span, new SpanColumns(guess.span.from(), null, guess.span.date(), null, null)));
    }
    if (punches != null && span.from() != null) {
      return named;
    }
    named = named.withSpan(Refit.filled(span, guess.span));
    if (punches == null) {
      return named.withPunches(
          guess.punches == null ? null : guess.punches.withLongestShift(details.longestShift()));
    }
    return named.withPunches(guess.span.hasEnd() ? null : punches);
  }

  /** The columns that are read: a punch has no end, whatever the form still holds. */
  public SpanColumns usedSpan() {
    return punches == null ? span : new SpanColumns(span.from(), null, span.date(), null, null);
  }

  /** Any further column of a log might tell people apart, whose punches must not be mixed. */
  public boolean mayBeOnePersons(Table table) {
    return punches == null
        || table.columnCount()
            <= Stream.of(span.from(), span.date(), punches.direction())
                .filter(Objects::nonNull)
                .count();
  }

  RecordField startField() {
    return punches == null ? RecordField.FROM : RecordField.PUNCH;
  }

  public boolean isLog() {
    return punches != null;
  }

  /** The same as a log of single punches. */
  public RecordColumns asLog() {
    return isLog() ? this : withPunches(PunchLog.DEFAULT.withLongestShift(longestShift()));
  }

  RecordColumns withLongestShift(Duration length) {
    return Lens.of(RecordDetails.class, RecordDetails::longestShift)
        .with(withPunches(punches == null ? null : punches.withLongestShift(length)), length);
  }

  public void check(SettingsCheck check) {
    if (!check.table(Slot.INPUT)) {
      return;
    }
    check.declared(List.of(RecordField.values()), this);
    if (isLog()) {
      check.that(
          !person.isEmpty() || mayBeOnePersons(check.inputs().get(Slot.INPUT)),
          RecordField.PERSON,
          TEXTS,
          "punchesNeedPerson");
    } else if (span.duration() != null) {
      check.that(span.to() == null, RecordField.DURATION, TEXTS, "endOrDuration");
    } else {
      check.column(RecordField.TO, Slot.INPUT, span.to());
      Table table = check.inputs().get(Slot.INPUT);
      boolean same =
          span.from() != null
              && span.to() != null
              && span.from().indexIn(table) == span.to().indexIn(table);
      check.that(!same || span.endDate() != null, RecordField.TO, TEXTS, "sameColumn");
    }
  }
}
