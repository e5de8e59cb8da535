package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.BookingColumns;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Everybody's accounts. A person's are worked out when they are first asked for. */
public final class Accounts {
  /** The step that reads what they start from. It takes the settings as they are used. */
  public record Open(
      DayRows days,
      Inputs inputs,
      StaffColumns staff,
      BookingColumns bookings,
      AccountSettings settings)
      implements Memo.Step<Accounts> {
    @Override
    public Accounts compute(Progress progress) {
      return new Accounts(this);
    }
  }

  private final Open request;
  private final Bookings bookings;
  private final Map<Integer, Account> ofPerson = new ConcurrentHashMap<>();
  private @Nullable StaffTerms staff;
  private List<SettingIssue> faults = List.of();

  private Accounts(Open request) {
    this.request = request;
    this.bookings =
        new Bookings(
            request.inputs().find(Slot.BOOKINGS),
            request.bookings(),
            request.settings().entered(),
            days().workforce(),
            firstMonth());
    try {
      if (!request.settings().columns().equals(AccountColumns.NONE)) {
        staff = readStaff();
      }
    } catch (SettingsRefusal e) {
      faults = e.issues();
    }
  }

  /**
   * @throws SettingsRefusal if there are {@link #faults()}
   */
  public Account of(int person) {
    return ofPerson.computeIfAbsent(person, same -> new AccountWalk(this, person).walk());
  }

  /**
   * The cells of the staff table that cannot be read. They stop the accounts, and no other list.
   */
  public List<SettingIssue> faults() {
    return faults;
  }

  public List<SettingIssue> advice() {
    return Stream.concat(faults.stream(), bookings.advice().stream()).toList();
  }

  public List<Problem> notices() {
    return bookings.notices();
  }

  public YearMonth firstMonth() {
    return YearMonth.from(days().period().first());
  }

  public YearMonth lastMonth() {
    return YearMonth.from(days().period().last());
  }

  DayRows days() {
    return request.days();
  }

  Bookings bookings() {
    return bookings;
  }

  @Nullable Duration ceiling() {
    return request.settings().ceiling();
  }

  synchronized StaffTerms staff() {
    if (staff == null) {
      staff = readStaff();
    }
    return staff;
  }

  private StaffTerms readStaff() {
    return new StaffTerms(
        request.inputs().find(Slot.STAFF),
        request.staff(),
        request.settings().columns(),
        days().workforce());
  }
}
