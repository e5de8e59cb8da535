package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** A month as it would be closed, and what the user should know first. */
public final class Closing {
  private static final Texts TEXTS = Texts.of(Closing.class);

  private final Accounts accounts;
  private final YearMonth month;
  private final List<ClosedAccount> people;
  private final int openFindings;

  private final List<Doubt> doubts;

  /**
   * Counts the month for everybody.
   *
   * @throws Refusal unless it is one of the {@link #candidates}
   */
  public Closing(Accounts accounts, YearMonth month, Progress progress) {
    this.accounts = accounts;
    this.month = month;
    if (!candidates(accounts).contains(month)) {
      throw new Refusal(whyNot());
    }
    DayRows counted = accounts.daysFor(month, progress.part(0, 0.2));
    List<Optional<ClosedAccount>> closed =
        Chunks.map(
            accounts.holders().count(),
            progress.part(0.2, 0.6),
            holder -> new AccountWalk(accounts, holder).close(month, counted));
    this.people = closed.stream().flatMap(Optional::stream).toList();
    Doubts check = new Doubts(accounts, month);
    this.openFindings = check.openFindings();
    this.doubts = check.all(progress.part(0.6, 1));
  }

  /**
   * The first open month if the period reaches it; while none is closed, any month of the period.
   */
  public static List<YearMonth> candidates(Accounts accounts) {
    return accounts.period().months().stream()
        .filter(each -> accounts.settings().firstOpen().map(each::equals).orElse(true))
        .toList();
  }

  /** The month that is due. A first export may start a few days before the month that it is for. */
  public static YearMonth due(Accounts accounts) {
    DateRange period = accounts.period();
    List<YearMonth> months = candidates(accounts);
    return months.stream()
        .filter(each -> isMostlyIn(period, each))
        .findFirst()
        .orElseGet(() -> months.isEmpty() ? accounts.firstOpenMonth() : months.get(0));
  }

  /**
   * Of the months offered, the one that is due if the records are of it, and else the one before.
   */
  public static Optional<YearMonth> likelyMeant(Accounts accounts, List<YearMonth> offered) {
    YearMonth due = due(accounts);

    YearMonth wanted =
        isMostlyIn(accounts.period(), due)
                || !accounts.period().months().contains(due.minusMonths(1))
            ? due
            : due.minusMonths(1);
    return offered.contains(wanted)
        ? Optional.of(wanted)
        : offered.stream().reduce((earlier, later) -> later);
  }

  private static boolean isMostlyIn(DateRange period, YearMonth month) {
    return 2 * DateRange.of(month).within(period).map(DateRange::dayCount).orElse(0)
        >= month.lengthOfMonth();
  }

  public YearMonth month() {
    return month;
  }

  public List<ClosedAccount> people() {
    return people;
  }

  public List<Doubt> doubts() {
    return doubts;
  }

  /** The closed months with this one. */
  public List<ClosedMonth> signed(Signature signature) {
    DateRange period = DateRange.of(month).within(accounts.period()).orElseThrow();
    DateRange recorded = new RecordedDays(accounts.days().workforce()).in(month).orElse(period);
    return Stream.concat(
            accounts.settings().closed().stream(),
            Stream.of(
                new ClosedMonth(
                    month,
                    signature,
                    openFindings,
                    accounts.settings().ceiling(),
                    period,
                    recorded,
                    people,
                    List.of())))
        .toList();
  }

  private String whyNot() {
    YearMonth open = accounts.settings().firstOpen().orElse(month);
    String key =
        open.equals(month)
            ? "close.noRecords"
            : open.isBefore(month)
                ? "close.notNext"
                : month.isBefore(accounts.firstMonth()) ? "close.tooEarly" : "close.closed";
    return TEXTS.get(key, DisplayText.month(month), DisplayText.month(open));
  }
}
