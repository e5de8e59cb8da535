package org.shiftlens.join;

import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.guess.Guess;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Amount;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * Matches rows of two tables by how they lie in time.
 *
 * @param distance an {@link Amount} as it was typed; it counts only where the relationship takes
 *     one
 */
public record TemporalJoin(
    JoinSide target, JoinSide join, Relationship relationship, String distance, JoinOutput output)
    implements Analysis {
  public static final TemporalJoin DEFAULT =
      new TemporalJoin(
          JoinSide.NONE, JoinSide.NONE, Relationship.INTERSECTS, "1 h", JoinOutput.DEFAULT);

  private static final Texts TEXTS = Texts.of(TemporalJoin.class);

  /** Keeps the columns that a newly loaded table has, and guesses the others. */
  public TemporalJoin adaptedTo(Slot loaded, Inputs inputs) {
    if (!slots().contains(loaded)) {
      return this;
    }
    Table table = inputs.get(loaded);
    JoinSide side = loaded == Slot.TARGET ? target : join;
    boolean spanFits = Automatic.isMapped(side.span(), table);
    if (spanFits && table.hasAll(side.identifiers())) {
      return this;
    }
    JoinSide guessed =
        new JoinSide(
            table.hasAll(side.identifiers()) ? side.identifiers() : List.of(),
            spanFits ? side.span() : Guess.records(table).span());
    TemporalJoin adapted =
        loaded == Slot.TARGET ? withSides(guessed, join) : withSides(target, guessed);
    return guessed.identifiers().isEmpty() ? adapted.withPairedIdentifiers(inputs) : adapted;
  }

  @Override
  public List<Slot> slots() {
    return List.of(Slot.TARGET, Slot.JOIN);
  }

  @Override
  public List<Declared> settings() {
    return List.of(JoinField.values());
  }

  @Override
  public Outcome run(Inputs inputs, Memo memo, Progress progress) {
    Condition condition = check(inputs);
    JoinTables tables = JoinTables.load(inputs, target, join, memo, progress.part(0, 0.2));
    JoinIndex index =
        memo.get(
            new JoinIndex.Build(tables.joined(), tables.identifiers(), condition),
            progress.part(0.2, 0.3));
    Search search = new Search(tables.targets(), tables.identifiers(), index);
    int[] counts = memo.get(new MatchCounts(search), progress.part(0.3, 0.6));
    JoinRows rows =
        output.listsPairs()
            ? JoinRows.ofPairs(tables, search, counts, output, progress.part(0.6, 1))
            : JoinRows.ofTargets(tables, search, counts, output, memo, progress.part(0.6, 1));
    return JoinOutcome.of(this, condition, tables, counts, rows, memo);
  }

  private Condition check(Inputs inputs) {
    SettingsCheck check = new SettingsCheck(inputs);
    check.declared(settings(), this);
    target.check(check, Slot.TARGET, JoinField.TARGET_DURATION, JoinField.TARGET_END_DATE);
    join.check(check, Slot.JOIN, JoinField.JOIN_DURATION, JoinField.JOIN_END_DATE);
    if (inputs.has(Slot.TARGET) && inputs.has(Slot.JOIN)) {
      int ofTarget = target.identifiers().size();
      int ofJoin = join.identifiers().size();
      check.that(ofTarget == ofJoin, JoinField.JOIN_ID, TEXTS, "identifierCount", ofTarget, ofJoin);
      relationship
          .obstacle(target.span().hasEnd(), join.span().hasEnd())
          .ifPresent(reason -> check.fail(JoinField.RELATION, reason));
    }
    if (inputs.has(Slot.JOIN) && output.summarises()) {
      output
          .statistics()
          .forEach(each -> check.column(JoinField.STATISTIC, Slot.JOIN, each.column()));
    }
    Amount amount = Amount.ZERO;
    try {
      amount = relationship.takesDistance() ? Amount.parse(distance) : amount;
    } catch (Refusal unreadable) {
      check.fail(JoinField.DISTANCE, unreadable.getMessage());
    }
    check.conclude();
    return new Condition(relationship, amount, inputs.zone());
  }

  private TemporalJoin withPairedIdentifiers(Inputs inputs) {
    if (!inputs.has(Slot.TARGET) || !inputs.has(Slot.JOIN)) {
      return this;
    }
    Guess.Pairs pairs = Guess.identifiers(inputs.get(Slot.TARGET), inputs.get(Slot.JOIN));
    return withSides(target.withIdentifiers(pairs.left()), join.withIdentifiers(pairs.right()));
  }

  private TemporalJoin withSides(JoinSide target, JoinSide join) {
    return new TemporalJoin(target, join, relationship, distance, output);
  }
}
