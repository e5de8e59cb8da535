package org.shiftlens.join;

import java.util.List;

/**
 * What the result lists. Unmatched targets alone have only their own columns.
 *
 * @param relationColumn counts only for one to many
 * @param statistics count only for one to one
 */
public record JoinOutput(
    Operation operation,
    KeptTargets kept,
    boolean relationColumn,
    List<ColumnStatistic> statistics) {
  public static final JoinOutput DEFAULT =
      new JoinOutput(Operation.ONE_TO_MANY, KeptTargets.MATCHED, false, List.of());

  public JoinOutput {
    statistics = List.copyOf(statistics);
  }

  public boolean listsPairs() {
    return kept != KeptTargets.UNMATCHED && operation == Operation.ONE_TO_MANY;
  }

  public boolean summarises() {
    return kept != KeptTargets.UNMATCHED && operation == Operation.ONE_TO_ONE;
  }
}
