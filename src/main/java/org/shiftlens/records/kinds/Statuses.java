package org.shiftlens.records.kinds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Flags;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** What the status columns of a table say of each row. */
public final class Statuses {
  /**
   * A row's status.
   *
   * @param means null if nobody knows
   * @param column the column that says so, or -1
   */
  public record Verdict(@Nullable Approval means, int column) {}

  private static final Verdict NOTHING_SAID = new Verdict(Approval.APPROVED, -1);

  private record Read(int[] codes, List<Verdict> ofCode) {}

  private final List<Read> columns = new ArrayList<>();

  /** Takes what a plain "no" under a header such as Approved means in this table. */
  public Statuses(Table table, List<ColumnRef> refs, Meanings meanings, Approval ofNo) {
    for (ColumnRef ref : refs) {
      int index = ref.indexIn(table);
      CodedColumn column = table.column(index).coded();
      Phrase header = table.header(index);
      if (!column.values().stream().allMatch(Cell::isEmpty)) {
        columns.add(
            new Read(
                column.codes(),
                column.values().stream()
                    .map(
                        cell ->
                            meanings.chosenFor(cell.text()).or(() -> meaning(header, cell, ofNo)))
                    .map(means -> new Verdict(means.orElse(null), index))
                    .toList()));
      }
    }
  }

  /** A refusal in any column holds; then a request that is still open; then an unknown status. */
  public Verdict of(int row) {
    Verdict worst = NOTHING_SAID;
    for (Read column : columns) {
      Verdict verdict = column.ofCode().get(column.codes()[row]);
      worst = weight(verdict) > weight(worst) ? verdict : worst;
    }
    return worst;
  }

  private static int weight(Verdict verdict) {
    return verdict.means() == null ? 1 : 2 * verdict.means().ordinal();
  }

  private static Optional<Approval> meaning(Phrase header, Cell cell, Approval ofNo) {
    Optional<Approval> said = Approval.ofText(cell.text());
    Optional<Boolean> flag = Flags.read(cell);
    if (said.isPresent()) {
      return said;
    }
    if (header.says(Term.REJECTED)) {
      return Optional.of(flag.orElse(true) ? Approval.REJECTED : Approval.APPROVED);
    }
    if (header.says(Term.APPROVED) && header.says(Term.BY, Term.DATE)) {
      // Many firms leave "Approved by" empty on leave that counts.
      return cell.isEmpty() ? Optional.empty() : Optional.of(Approval.APPROVED);
    }
    if (header.says(Term.APPROVED)) {
      return cell.isEmpty()
          ? Optional.of(Approval.PENDING)
          : flag.map(yes -> yes ? Approval.APPROVED : ofNo);
    }
    if (!header.says(Term.STATUS)) {
      // A column of remarks counts only where it holds a status.
      return Optional.of(Approval.APPROVED);
    }
    return cell instanceof Cell.Numeric || cell.isEmpty()
        ? Optional.empty()
        : flag.map(yes -> yes ? Approval.APPROVED : ofNo);
  }
}
