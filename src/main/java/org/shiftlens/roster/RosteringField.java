package org.shiftlens.roster;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Values;

/** The settings of {@link RosterOptions}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum RosteringField implements Declared {
  ROSTER_LIST(
      Declaration.declare(
              RosterOptions.class, RosterOptions::list, Values.choice(RosterList.values()))
          .option("list"));

  private final Declaration<?> declaration;

  RosteringField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }
}
