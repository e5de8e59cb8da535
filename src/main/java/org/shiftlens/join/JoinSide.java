package org.shiftlens.join;

import java.util.List;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;

/** The columns of the target table or of the join table. Without an end, its rows are instants. */
public record JoinSide(List<ColumnRef> identifiers, SpanColumns span) {
  public static final JoinSide NONE = new JoinSide(List.of(), SpanColumns.NONE);

  private static final Texts TEXTS = Texts.of(JoinSide.class);

  public JoinSide {
    identifiers = List.copyOf(identifiers);
  }

  JoinSide withIdentifiers(List<ColumnRef> identifiers) {
    return new JoinSide(identifiers, span);
  }

  void check(SettingsCheck check, Slot slot, JoinField duration, JoinField endDate) {
    if (check.table(slot)) {
      check.that(span.to() == null || span.duration() == null, duration, TEXTS, "endOrDuration");
      check.that(span.to() != null || span.endDate() == null, endDate, TEXTS, "endDateAlone");
    }
  }
}
