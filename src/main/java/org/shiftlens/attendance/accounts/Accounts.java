package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.PersonPay;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.BookingColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Place;
import org.shiftlens.table.Problem;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.SpanList;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Everybody's accounts. A person's are worked out when they are first asked for. */
public final class Accounts {
  private static final Texts TEXTS = Texts.of(Accounts.class);

  /** The step that reads what they start from. It takes the settings as they are used. */
  public record Open(
      DayRows days,
      Inputs inputs,
      BookingColumns bookings,
      AccountSettings settings,
      Departments departments,
      PaySettings pay)
      implements Memo.Step<Accounts> {
    @Override
    public Accounts compute(Progress progress) {
      return new Accounts(this);
    }
  }

  private final Open request;
  private final YearMonth lastMonth;
  private final Bookings bookings;
  private final PayBook pay;
  private final Map<Integer, Account> ofHolder = new ConcurrentHashMap<>();

  private @Nullable History history;
  private @Nullable StaffTerms staff;
  private volatile @Nullable Differences differences;
  private List<SettingIssue> faults = List.of();

  private Accounts(Open request) {
    this.request = request;
    List<YearMonth> months = new ArrayList<>(List.of(YearMonth.from(days().period().last())));
    for (ClosedMonth closed : settings().closed()) {
      months.add(closed.month());
      closed.settlements().forEach(each -> months.add(each.bookedIn()));
    }
    this.lastMonth = Collections.max(months);
    this.bookings = new Bookings(request, this::holders, firstMonth());
    this.pay = new PayBook(this, request);
    try {
      if (!Objects.equals(settings().columns(), AccountColumns.NONE)) {
        staff = readStaff();
      }
    } catch (SettingsRefusal e) {
      faults = e.issues();
    }
  }

  /**
   * The accounts of a person of the run, or of any other of the {@link #holders()}.
   *
   * @throws SettingsRefusal if there are {@link #faults()}
   */
  public Account of(int holder) {
    return ofHolder.computeIfAbsent(holder, same -> new AccountWalk(this, holder).walk());
  }

  public PayBook pay() {
    return pay;
  }

  public Holders holders() {
    return history().holders();
  }

  public AccountSettings settings() {
    return request.settings();
  }

  /** What the files and settings would now change in the closed months. */
  public Differences differences(Progress progress) {
    Differences found = differences;
    if (found == null) {
      found = new Differences(this, progress);
      differences = found;
    }
    return found;
  }

  /**
   * The cells of the staff table that cannot be read. They stop the accounts, and no other list.
   */
  public List<SettingIssue> faults() {
    return faults;
  }

  public List<SettingIssue> advice() {
    List<SettingIssue> advice = new ArrayList<>(faults);
    advice.addAll(bookings.advice());
    advice.addAll(pay.notices().advice());
    YearMonth open = firstOpenMonth();
    if (period().dayCount() > 0
        && !settings().closed().isEmpty()
        && open.isBefore(YearMonth.from(period().first()))) {
      advice.add(new SettingIssue(Slot.INPUT, TEXTS.get("monthSkipped", DisplayText.month(open))));
    }
    return advice;
  }

  public List<Problem> notices(Progress progress) {
    List<Problem> notices = new ArrayList<>(bookings.notices());
    pay.notices().cutWeek().ifPresent(first -> notices.add(notice(PayNotices.describeCut(first))));
    if (!settings().closed().isEmpty() && faults.isEmpty()) {
      for (YearMonth month : differences(progress).months()) {
        notices.add(notice(TEXTS.get("differs", DisplayText.month(month))));
      }
    }
    return notices;
  }

  /** The days on which everybody is counted. */
  public DateRange period() {
    return days().workforce().corePeriod();
  }

  /** The first closed month, or else that in which the period starts. */
  public YearMonth firstMonth() {
    return settings().closed().isEmpty() ? firstOpenMonth() : settings().closed().get(0).month();
  }

  /** The last that the period reaches, that is closed, or in which a difference is booked. */
  public YearMonth lastMonth() {
    return lastMonth;
  }

  YearMonth firstOpenMonth() {
    return settings().firstOpen().orElseGet(() -> YearMonth.from(days().period().first()));
  }

  DayRows days() {
    return request.days();
  }

  /**
   * The days by which a month is closed. Where the period reaches one day further for some nights,
   * the others' plan is cut off there, and with it a night's planned break.
   */
  DayRows daysFor(YearMonth month, Progress progress) {
    DateRange whole = DateRange.of(month);
    boolean atEdge =
        (whole.first().equals(period().first()) || whole.last().equals(period().last()))
            && !period().equals(days().period());
    return atEdge && period().holds(whole) ? days().over(whole, progress) : days();
  }

  OwnDays daysOf(int holder) {
    return new OwnDays(days(), holder, firstMonth(), lastMonth());
  }

  Bookings bookings() {
    return bookings;
  }

  /** What some counted days give for a month, but for the start and the ceiling. */
  MonthFacts factsOf(int holder, OwnDays ofRun, DayRows counted, YearMonth month) {
    OwnDays own = counted == days() ? ofRun : new OwnDays(counted, holder, month, month);
    DateRange whole = DateRange.of(month);
    Map<Figure, Duration> totals = new EnumMap<>(Figure.class);
    Figure.ALL.forEach(figure -> totals.put(figure, Duration.ofMillis(own.total(figure, whole))));
    totals.values().removeIf(Duration::isZero);
    boolean first = settings().closed().isEmpty() || month.equals(firstMonth());
    SpanList work = own.work(whole);
    Optional<PersonPay> paid = pay.recount(holder, counted);
    return new MonthFacts(
        totals,
        bookings.of(holder, month),
        Duration.ZERO,
        null,
        own.vacation(first ? new DateRange(whole.first().withDayOfYear(1), whole.last()) : whole),
        own.sickness(whole),
        own.leave(whole),
        Collections.min(List.of(whole.last(), counted.corePeriod().last())),
        work.size() == 0 ? null : Instant.ofEpochMilli(work.to(work.size() - 1)),
        pay.withPayouts(paid.map(each -> each.lines(whole)).orElse(List.of()), holder, month),
        paid.map(each -> each.lastWeek(month)).orElse(List.of()));
  }

  synchronized History history() {
    if (history == null) {
      history = new History(days().people(), settings().closed());
    }
    return history;
  }

  synchronized StaffTerms staff() {
    if (staff == null) {
      staff = readStaff();
    }
    return staff;
  }

  /** Of no place in any file. */
  private static Problem notice(String reason) {
    return Problem.notice(new Place("", "", 0), "", "", reason);
  }

  private StaffTerms readStaff() {
    return new StaffTerms(
        request.inputs().find(Slot.STAFF), settings().columns(), days().workforce());
  }
}
