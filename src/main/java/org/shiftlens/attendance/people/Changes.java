package org.shiftlens.attendance.people;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.Spans;

/**
 * Finds whom a correction concerns, by comparing what was made of the same tables before and after
 * it.
 */
public final class Changes {
  private final Workforce before;
  private final Workforce after;
  private final BitSet changed = new BitSet();

  private Changes(Workforce before, Workforce after) {
    this.before = before;
    this.after = after;
  }

  /** The people whose days may differ; empty if something differs that bears on everybody. */
  public static Optional<BitSet> between(Workforce before, Workforce after) {
    // Plans are made anew whenever a table, the people or the schedule's settings change.
    boolean alike =
        before.plans().equals(after.plans())
            && before.sheet().settings().equals(after.sheet().settings())
            && before.period().equals(after.period())
            && before.corePeriod().equals(after.corePeriod())
            && before.malformed().equals(after.malformed())
            && before.worked().breaks().length == after.worked().breaks().length;
    return alike ? Optional.of(new Changes(before, after).find()) : Optional.empty();
  }

  private BitSet find() {
    compareRows(before.sheet().records().from(), after.sheet().records().from());
    compareRows(before.sheet().records().to(), after.sheet().records().to());
    compareRows(before.worked().breaks(), after.worked().breaks());
    IntStream.range(0, after.people().count())
        .filter(person -> !isAlike(person))
        .forEach(changed::set);
    return changed;
  }

  private void compareRows(long[] one, long[] other) {
    IntUnaryOperator personOfRow = after.people().ofRows(Slot.INPUT);
    for (int row = 0; row < one.length; row++) {
      int same = Arrays.mismatch(one, row, one.length, other, row, one.length);
      if (same < 0) {
        return;
      }
      row += same;
      if (personOfRow.applyAsInt(row) >= 0) {
        changed.set(personOfRow.applyAsInt(row));
      }
    }
  }

  private boolean isAlike(int person) {
    return before.worked().suppliedFor(person).equals(after.worked().suppliedFor(person))
        && before.worked().hoursOf(person).equals(after.worked().hoursOf(person))
        && areAlike(before.worked().timedBreaksOf(person), after.worked().timedBreaksOf(person))
        && before.due().isAlike(after.due(), person)
        && before.leave().doubtfulDays(person).equals(after.leave().doubtfulDays(person))
        && before.leave().of(person).equals(after.leave().of(person))
        && after.leave().of(person).stream()
            .allMatch(entry -> before.leave().typeOf(entry).equals(after.leave().typeOf(entry)));
  }

  static boolean areAlike(@Nullable Spans one, @Nullable Spans other) {
    if (one == null || other == null) {
      return one == null && other == null;
    }
    return one.size() == other.size()
        && IntStream.range(0, one.size())
            .allMatch(at -> one.from(at) == other.from(at) && one.to(at) == other.to(at));
  }
}
