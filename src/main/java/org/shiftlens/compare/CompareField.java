package org.shiftlens.compare;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.columns;
import static org.shiftlens.settings.Values.text;

import java.util.Objects;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;

/** The settings that only the comparison has. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum CompareField implements Declared {
  RESULT(
      declare(CompareOptions.class, CompareOptions::result, choice(CompareResult.values()))
          .required()
          .in(Where.RESULT)),
  BLANK_ROW(
      declare(CompareOptions.class, CompareOptions::blankRow, new Value.Flag())
          .windowOnly()
          .in(Where.BLANK_ROW)),
  BLANK_TEXT(
      declare(
              Lens.of(
                  CompareOptions.class,
                  CompareOptions::blankText,
                  (old, text) ->
                      new CompareOptions(
                          old.result(), true, Objects.requireNonNull(text), old.lanes())),
              text("TEXT"))
          .option("blank-row")
          .when(CompareOptions.class, CompareOptions::blankRow)
          .greyed()
          .in(Where.BLANK_ROW)),
  LANES(
      declare(CompareOptions.class, CompareOptions::lanes, columns(Slot.INPUT, REPEATED))
          .option("person")
          .windowOnly());

  private final Declaration<?> declaration;

  CompareField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  /** Their places in the form. */
  public enum Where implements Section {
    RESULT,
    BLANK_ROW
  }
}
