package org.shiftlens.attendance.settings;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Values.automaticColumn;

import java.time.Duration;
import java.util.Locale;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.ColumnRef;

/** The settings of {@link AccountSettings}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum AccountField implements Declared {
  STAFF_OPENING(ofStaff(AccountColumns::opening)),
  STAFF_VACATION(ofStaff(AccountColumns::vacationDays)),
  STAFF_CARRIED(ofStaff(AccountColumns::vacationCarried)),
  ACCOUNT_CEILING(
      declare(AccountSettings.class, AccountSettings::ceiling, ceiling())
          .in(AttendanceField.Where.ACCOUNTS));

  private static final int HIGHEST_CEILING = 10_000;

  private final Declaration<?> declaration;

  AccountField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  private static Declaration<ColumnRef> ofStaff(Part<AccountColumns, ColumnRef> part) {
    return declare(AccountColumns.class, part, automaticColumn(Slot.STAFF)).in(Slot.STAFF);
  }

  /** Empty means that nothing is cut, and 0 that no credit passes a month's end. */
  private static Value<Duration> ceiling() {
    Value.Typed<Duration> hours = Values.hours(HIGHEST_CEILING);
    return new Value.Typed<>(
        hours.placeholder(),
        text -> text.isBlank() ? null : hours.parser().parse(text),
        length ->
            length.isZero()
                ? "0"
                : length.toHours()
                    + (length.toMinutesPart() == 0
                        ? ""
                        : String.format(Locale.ROOT, ":%02d", length.toMinutesPart())),
        hours.range(),
        hours.ifEmpty());
  }
}
