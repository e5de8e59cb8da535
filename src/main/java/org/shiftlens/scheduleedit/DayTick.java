package org.shiftlens.scheduleedit;

import java.time.format.TextStyle;
import java.util.Optional;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.text.Texts;

/** The check box for a weekday, or for holidays. */
record DayTick(int day, DayCells days) implements SheetField.Tick {
  @Override
  public String title() {
    return Week.nameOf(day, TextStyle.SHORT);
  }

  @Override
  public String name() {
    return Week.nameOf(day, TextStyle.FULL);
  }

  @Override
  public boolean isSet(SheetRow row) {
    return (days.read(row) & (1 << day)) != 0;
  }

  @Override
  public SheetRow set(SheetRow row, boolean set) {
    return days.set(row, day, set);
  }

  @Override
  public Optional<String> fault(SheetRow row) {
    return days.isFaulty(row, day)
        ? Optional.of(Texts.of(DayTick.class).get("unreadableDay"))
        : Optional.empty();
  }
}
