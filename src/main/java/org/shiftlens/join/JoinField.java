package org.shiftlens.join;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.column;
import static org.shiftlens.settings.Values.columns;
import static org.shiftlens.settings.Values.text;

import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The settings of the temporal join. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum JoinField implements Declared {
  RELATION(
      declare(TemporalJoin.class, TemporalJoin::relationship, choice(Relationship.values()))
          .required()
          .in(Where.RELATION)),
  DISTANCE(
      declare(TemporalJoin.class, TemporalJoin::distance, text("AMOUNT"))
          .when(TemporalJoin.class, join -> join.relationship().takesDistance())
          .in(Where.RELATION)),
  TARGET_ID(
      declare(target().then(JoinSide::identifiers), columns(Slot.TARGET, REPEATED))
          .in(Slot.TARGET)),
  TARGET_FROM(time(target(), SpanColumns::from, Slot.TARGET).required().in(Slot.TARGET)),
  TARGET_TO(time(target(), SpanColumns::to, Slot.TARGET).in(Slot.TARGET)),
  TARGET_DATE(time(target(), SpanColumns::date, Slot.TARGET)),
  TARGET_END_DATE(time(target(), SpanColumns::endDate, Slot.TARGET)),
  TARGET_DURATION(time(target(), SpanColumns::duration, Slot.TARGET)),
  JOIN_ID(
      declare(joined().then(JoinSide::identifiers), columns(Slot.JOIN, REPEATED)).in(Slot.JOIN)),
  JOIN_FROM(time(joined(), SpanColumns::from, Slot.JOIN).required().in(Slot.JOIN)),
  JOIN_TO(time(joined(), SpanColumns::to, Slot.JOIN).in(Slot.JOIN)),
  JOIN_DATE(time(joined(), SpanColumns::date, Slot.JOIN)),
  JOIN_END_DATE(time(joined(), SpanColumns::endDate, Slot.JOIN)),
  JOIN_DURATION(time(joined(), SpanColumns::duration, Slot.JOIN)),

  KEPT(
      declare(JoinOutput.class, JoinOutput::kept, choice(KeptTargets.values()))
          .switched("keep-all", KeptTargets.ALL)
          .switched("only-unmatched", KeptTargets.UNMATCHED)
          .in(Where.RESULT)),
  OPERATION(
      declare(JoinOutput.class, JoinOutput::operation, choice(Operation.values()))
          .switched("one-to-one", Operation.ONE_TO_ONE)
          .when(JoinOutput.class, output -> output.kept() != KeptTargets.UNMATCHED)
          .in(Where.RESULT)),
  RELATION_COLUMN(
      declare(JoinOutput.class, JoinOutput::relationColumn, new Value.Flag())
          .when(JoinOutput.class, JoinOutput::listsPairs)
          .in(Where.RESULT)),
  STATISTIC(
      declare(
              JoinOutput.class,
              JoinOutput::statistics,
              new Value.Items<>(
                  "STAT:COL",
                  REPEATED,
                  JoinField::statistic,
                  each -> each.statistic().label() + ": " + each.column()))
          .when(JoinOutput.class, JoinOutput::summarises)
          .in(Where.RESULT));

  private final Declaration<?> declaration;

  JoinField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  /** Their places in the form, beside those of the two tables. */
  public enum Where implements Section {
    RELATION,
    RESULT
  }

  private static Lens<JoinSide> target() {
    return Lens.of(TemporalJoin.class, TemporalJoin::target);
  }

  private static Lens<JoinSide> joined() {
    return Lens.of(TemporalJoin.class, TemporalJoin::join);
  }

  private static Declaration<ColumnRef> time(
      Lens<JoinSide> side, Part<SpanColumns, ColumnRef> part, Slot slot) {
    return declare(side.then(JoinSide::span).then(part), column(slot)).in(new Section.Rare(slot));
  }

  private static ColumnStatistic statistic(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      throw new Refusal(Texts.of(JoinField.class).get("badStatistic", text));
    }
    return new ColumnStatistic(
        Values.constant(Statistic.values(), text.substring(0, colon)),
        new ColumnRef(text.substring(colon + 1)));
  }
}
