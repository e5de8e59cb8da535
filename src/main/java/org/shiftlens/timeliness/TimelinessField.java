package org.shiftlens.timeliness;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Value.Arity.SEVERAL;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.columns;
import static org.shiftlens.settings.Values.text;
import static org.shiftlens.settings.Values.unless;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The settings of the timeliness check. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum TimelinessField implements Declared {
  CHECKS(
      declare(
              Timeliness.class,
              Timeliness::checks,
              new Value.Items<>(
                  "NAME,START,END,AMOUNT", SEVERAL, TimelinessField::check, Check::describe))
          .option("check")
          .required()
          .checked(checks -> unless(!checks.isEmpty(), Timeliness.class, "noChecks"))
          .in(Slot.CHECKED)),
  EARLIER_END(
      declare(Timeliness.class, Timeliness::earlierEnd, choice(EarlierEnd.values()))
          .in(Slot.CHECKED)),
  DIFFERENCE(declare(Timeliness.class, Timeliness::difference, new Value.Flag()).in(Slot.CHECKED)),
  LANES(declare(Timeliness.class, Timeliness::lanes, columns(Slot.CHECKED, REPEATED)).windowOnly());

  private final Declaration<?> declaration;

  TimelinessField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  /** The amount comes last, so it may hold a decimal comma. */
  private static Check check(String text) {
    String[] parts = text.split(",", 4);
    if (parts.length < 4) {
      throw new Refusal(Texts.of(TimelinessField.class).get("badCheck", text));
    }
    return new Check(parts[0], new ColumnRef(parts[1]), new ColumnRef(parts[2]), parts[3]);
  }
}
