package org.shiftlens.join;

import java.util.List;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.SettingLines;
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

  void check(SettingsCheck check, SideFields fields) {
    Slot slot = fields.slot();
    if (check.table(slot)) {
      check.columns(fields.identifiers(), slot, identifiers);
      check.column(fields.from(), slot, span.from());
      check.optionalColumn(fields.to(), slot, span.to());
      check.optionalColumn(fields.date(), slot, span.date());
      check.optionalColumn(fields.endDate(), slot, span.endDate());
      check.optionalColumn(fields.duration(), slot, span.duration());
      check.that(
          span.to() == null || span.duration() == null,
          fields.duration(),
          TEXTS.get("endOrDuration"));
      check.that(
          span.to() != null || span.endDate() == null, fields.endDate(), TEXTS.get("endDateAlone"));
    }
  }

  void describe(SettingLines lines, SideFields fields) {
    lines
        .add(fields.identifiers(), identifiers)
        .add(fields.from(), span.from())
        .add(fields.to(), span.to())
        .add(fields.date(), span.date())
        .add(fields.endDate(), span.endDate())
        .add(fields.duration(), span.duration());
  }
}
