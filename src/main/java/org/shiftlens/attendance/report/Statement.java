package org.shiftlens.attendance.report;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.Account;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.accounts.Days;
import org.shiftlens.attendance.accounts.Sickness;
import org.shiftlens.attendance.accounts.TimeAccount;
import org.shiftlens.attendance.accounts.VacationAccount;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.attendance.totals.Columns;
import org.shiftlens.attendance.totals.Heading;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.table.Column;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;

/** One person's month as their page tells it: the days, the course of the account, and the sums. */
public final class Statement {
  private static final Texts TEXTS = Texts.of(Statement.class);

  /** The account at the end of a day. */
  public record Point(int day, long hours) {}

  /**
   * A line of a sum.
   *
   * @param detail where it comes from, or empty
   * @param isResult whether it is what the lines above it come to
   */
  public record Line(String label, String detail, String value, boolean isResult) {}

  private final Listings listings;
  private final DayRows days;
  private final int person;
  private final Account account;
  private final AccountMonth shown;

  private Statement(Listings listings, int person, Account account, AccountMonth shown) {
    this.listings = listings;
    this.days = listings.days();
    this.person = person;
    this.account = account;
    this.shown = shown;
  }

  /** Of the wanted month, or else of the person's latest; empty if they have none. */
  public static Optional<Statement> of(Listings listings, int person, @Nullable YearMonth wanted) {
    Account account = listings.accounts().of(person);
    return Optional.ofNullable(wanted)
        .flatMap(account::in)
        .or(() -> account.months().stream().reduce((earlier, later) -> later))
        .map(month -> new Statement(listings, person, account, month));
  }

  public YearMonth month() {
    return shown.month();
  }

  public List<YearMonth> months() {
    return account.months().stream().map(AccountMonth::month).toList();
  }

  /** The counted days of the month, in the order of {@link #table()}. */
  public int[] dayRows() {
    return rowsOf(shown.month());
  }

  public Table table() {
    int[] rows = dayRows();
    Function<IntFunction<String>, Column> texts =
        text -> Columns.texts(rows.length, at -> rows[at], text);
    Table.Builder table =
        new Table.Builder(days.people().name(person) + " " + month())
            .add(Heading.DATE, texts.apply(row -> DayStory.date(days.day(row))))
            .add(TEXTS.get("statement.times"), texts.apply(this::clocked));
    for (Figure figure : List.of(Figure.PLANNED, Figure.WORKED, Figure.LEAVE, Figure.BALANCE)) {
      table.add(figure, figure.unit().column(rows.length, at -> days.get(figure, rows[at])));
    }
    return table
        .add(TEXTS.get("statement.remarks"), texts.apply(row -> DayStory.remarks(listings, row)))
        .build();
  }

  private String clocked(int row) {
    return days.firstIn(row) < 0
        ? ""
        : DisplayText.time(days.firstIn(row)) + "–" + DisplayText.time(days.lastOut(row));
  }

  /**
   * From the day before the first month on. Each month ends at its closing, whatever its days say
   * now.
   */
  public List<Point> course() {
    List<Point> points = new ArrayList<>();
    for (AccountMonth month : account.months()) {
      int first = (int) month.month().atDay(1).toEpochDay();
      int last = (int) month.month().atEndOfMonth().toEpochDay();
      if (points.isEmpty()) {
        points.add(new Point(first - 1, month.time().opening()));
      }
      SortedMap<Integer, Long> changes = new TreeMap<>();
      if (daysAddUp(month)) {
        IntStream.of(rowsOf(month.month()))
            .forEach(row -> changes.put(days.day(row), days.get(Figure.BALANCE, row)));
        for (Booking booking : month.bookings()) {
          changes.merge((int) booking.date().toEpochDay(), booking.hours().toMillis(), Long::sum);
        }
      }
      long hours = month.time().opening();
      for (Map.Entry<Integer, Long> change : changes.entrySet()) {
        // Nothing changes over days without a plan.
        if (points.get(points.size() - 1).day() < change.getKey() - 1) {
          points.add(new Point(change.getKey() - 1, hours));
        }
        hours += change.getValue();
        points.add(new Point(change.getKey(), hours));
      }
      if (changes.isEmpty() || hours != month.time().closing()) {
        if (!changes.isEmpty() && changes.lastKey() < last) {
          points.add(new Point(last, hours));
        }
        points.add(new Point(last, month.time().closing()));
      }
    }
    return points;
  }

  public List<Line> time(HoursFormat format) {
    TimeAccount time = shown.time();
    List<Line> lines = new ArrayList<>();
    int at = account.months().indexOf(shown);
    if (daysAddUp(shown)) {
      lines.add(new Line(Figure.WORKED.label(), "", format.text(total(Figure.WORKED)), false));
      for (Figure leave :
          List.of(Figure.VACATION, Figure.SICKNESS, Figure.PAID_LEAVE, Figure.UNPAID_LEAVE)) {
        addIfAny(lines, leave.label(), "", total(leave), format);
      }
      addIfAny(
          lines,
          Figure.NOT_COUNTED.label(),
          TEXTS.get("statement.notCounted"),
          -total(Figure.NOT_COUNTED),
          format);
      long fromAccount = total(Figure.FROM_ACCOUNT);
      lines.add(
          new Line(
              Figure.PLANNED.label(),
              fromAccount == 0 ? "" : TEXTS.get("statement.fromAccount", format.text(fromAccount)),
              format.signed(-total(Figure.PLANNED)),
              false));
    }
    lines.add(
        new Line(
            TEXTS.get("statement.balance"),
            daysAddUp(shown) || time.balance() == 0 ? "" : TEXTS.get("statement.stored"),
            format.signed(time.balance()),
            daysAddUp(shown)));
    lines.add(
        new Line(
            AccountHeading.OPENING.label(),
            at > 0
                ? TEXTS.get(
                    "statement.carried", DisplayText.month(account.months().get(at - 1).month()))
                : TEXTS.get("statement.first"),
            format.signed(time.opening()),
            false));
    for (Booking booking : shown.bookings()) {
      String detail = (DisplayText.date(booking.date()) + " " + booking.note()).strip();
      addIfAny(lines, AccountHeading.BOOKED.label(), detail, booking.hours().toMillis(), format);
    }
    addIfAny(lines, AccountHeading.OVER_CEILING.label(), "", -time.overCeiling(), format);
    lines.add(new Line(AccountHeading.CLOSING.label(), "", format.signed(time.closing()), true));
    return lines;
  }

  public List<Line> vacation() {
    VacationAccount vacation = shown.vacation();
    Double entitlement = vacation.entitlement();
    List<Line> lines = new ArrayList<>();
    lines.add(
        entitlement == null
            ? item(AccountHeading.ENTITLEMENT, "statement.noEntitlement", "")
            : new Line(AccountHeading.ENTITLEMENT.label(), "", Days.text(entitlement), false));
    if (vacation.carried() != 0) {
      String carried = (vacation.carried() > 0 ? "+" : "") + Days.text(vacation.carried());
      lines.add(item(AccountHeading.CARRIED, "statement.lastYear", carried));
    }
    lines.add(item(AccountHeading.TAKEN, "statement.taken", Days.text(-vacation.taken())));
    if (vacation.ahead() != 0) {
      lines.add(item(AccountHeading.AHEAD, "statement.ahead", Days.text(-vacation.ahead())));
    }
    vacation
        .left()
        .ifPresent(
            left -> lines.add(new Line(AccountHeading.LEFT.label(), "", Days.text(left), true)));
    return lines;
  }

  /** The first of the known months among the twelve that end with this one. */
  public YearMonth sicknessSince() {
    return months().stream()
        .filter(first -> first.plusYears(1).isAfter(month()))
        .findFirst()
        .orElseThrow();
  }

  /** From {@link #sicknessSince()} up to this month. */
  public Line sickness() {
    Sickness sickness = account.sicknessUpTo(month());
    return sickness.spells() == 0
        ? new Line(TEXTS.get("statement.well"), "", "", false)
        : new Line(
            AccountHeading.BRADFORD.label(),
            TEXTS.get("statement.bradford", sickness.spells(), Days.shown(sickness.days())),
            Days.text(sickness.bradford()),
            false);
  }

  /** A closed month keeps its figures when its days are gone, or have changed. */
  private boolean daysAddUp(AccountMonth month) {
    int[] rows = rowsOf(month.month());
    return rows.length > 0
        && IntStream.of(rows).mapToLong(row -> days.get(Figure.BALANCE, row)).sum()
            == month.time().balance();
  }

  private int[] rowsOf(YearMonth month) {
    return days.rows(person, DateRange.of(month)).toArray();
  }

  private long total(Figure figure) {
    return IntStream.of(dayRows()).mapToLong(row -> days.get(figure, row)).sum();
  }

  private static void addIfAny(
      List<Line> lines, String label, String detail, long hours, HoursFormat format) {
    if (hours != 0) {
      lines.add(new Line(label, detail, format.signed(hours), false));
    }
  }

  private static Line item(AccountHeading heading, String detailKey, String value) {
    return new Line(heading.label(), TEXTS.get(detailKey), value, false);
  }
}
