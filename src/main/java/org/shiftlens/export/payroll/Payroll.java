package org.shiftlens.export.payroll;

import java.time.YearMonth;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.PayRow;
import org.shiftlens.export.payroll.Payees.Payee;
import org.shiftlens.project.Result;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Names;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.work.Progress;

/** Some months' pay, from which a file of any format and wage types is quickly made. */
public final class Payroll {

  private static final long HUNDREDTH = HoursFormat.DECIMAL.step();

  private final List<PayRow> rows;
  private final List<TypeTotal> totals;
  private final List<String> openPoints;
  private final boolean isPartial;
  private final long surplus;
  private final Map<Integer, Payee> payees = new LinkedHashMap<>();

  /** A line of the file, before it has its hours. */
  private record Key(int holder, YearMonth month, String code, PayType.@Nullable Known column) {}

  /**
   * Everybody's hours of a pay type.
   *
   * @param saved what of them stays on the time account, and is in no file
   */
  public record TypeTotal(
      PayType type, boolean isOvertime, long millis, long saved, long offAccount) {
    /**
     * Whether it has hours for the file. Overtime that was counted as paid has left the account,
     * and so cannot be left out.
     */
    public boolean isWritten(PaySettings settings) {
      return isOvertime ? millis != saved : !settings.wageTypeOf(type).leftOut();
    }
  }

  /** For the people whom an attendance result lists. */
  public Payroll(Result result, List<YearMonth> months, Progress progress) {
    Listings listings = ((AttendanceOutcome) result.outcome()).listings();
    rows =
        listings.payRows(progress.part(0, 0.7)).stream()
            .filter(row -> months.contains(row.month()))
            .toList();
    totals = totalsOf(rows);
    Payees all = new Payees(listings.accounts(), listings.days().workforce(), result.inputs());
    rows.forEach(row -> payees.computeIfAbsent(row.holder(), all::of));
    OpenPoints open = new OpenPoints(listings, months, rows, all, result.badRecords().size());
    openPoints = months.isEmpty() ? List.of() : open.all(progress.part(0.7, 1));
    surplus = open.surplus();
    isPartial =
        months.stream()
            .anyMatch(month -> OpenPoints.partOf(listings.accounts(), month).isPresent());
  }

  public List<String> openPoints() {
    return openPoints;
  }

  /** Whether working days of a month lie outside the period. */
  public boolean isPartial() {
    return isPartial;
  }

  /** The Regular hours by which time accounts grow, if the file pays those too; else 0. */
  public long surplusPaid(PaySettings settings) {
    return settings.wageTypeOf(PayType.Known.REGULAR.type()).leftOut() ? 0 : surplus;
  }

  /** In the order of the list of pay. */
  public List<TypeTotal> totals() {
    return totals;
  }

  /** In the order of the list of pay. */
  public static List<TypeTotal> totalsOf(List<PayRow> rows) {
    Map<PayType, TypeTotal> ofType = new LinkedHashMap<>();
    for (PayLine line : PayLine.sum(rows.stream().map(PayRow::line))) {
      boolean saved = line.kind() == PayLine.Kind.SAVED_OVERTIME;
      ofType.merge(
          line.type(),
          new TypeTotal(
              line.type(),
              line.kind().isOvertime(),
              line.hours().toMillis(),
              saved ? line.hours().toMillis() : 0,
              line.offAccount().toMillis()),
          (one, other) ->
              new TypeTotal(
                  one.type(),
                  one.isOvertime(),
                  one.millis() + other.millis(),
                  one.saved() + other.saved(),
                  one.offAccount() + other.offAccount()));
    }
    return List.copyOf(ofType.values());
  }

  /** Whether a format has a column for the type, which then needs no wage type. */
  public static boolean hasColumn(PayrollFormat format, PayType type) {
    return FileShape.of(format).columnOf(type) != null;
  }

  public PayrollFile file(PaySettings settings) {
    FileShape shape = FileShape.of(settings.format());
    Map<PayType, WageType> wageTypes = new HashMap<>();
    Map<Key, Long> sums = new LinkedHashMap<>();
    for (PayRow row : rows) {
      WageType wageType = wageTypes.computeIfAbsent(row.line().type(), settings::wageTypeOf);
      if (row.line().kind().isOvertime()
          ? row.line().kind() == PayLine.Kind.PAID_OVERTIME
          : !wageType.leftOut()) {
        PayType.Known column = shape.columnOf(wageType.type());
        String code =
            wageType.code().isEmpty() ? "(" + wageType.type().label() + "?)" : wageType.code();
        Key key = new Key(row.holder(), row.month(), column != null ? "" : code, column);
        sums.merge(key, row.line().hours().toMillis(), Long::sum);
      }
    }
    List<WageLine> lines =
        sums.entrySet().stream()
            .map(sum -> lineOf(sum.getKey(), sum.getValue()))
            .filter(line -> line.hundredths() != 0)
            .toList();
    String company = Names.trim(settings.company());
    List<SettingIssue> faults =
        new PayrollFaults(
                shape,
                settings,
                totals,
                lines.stream().map(WageLine::holder).distinct().map(this::payee).toList())
            .all();
    return new PayrollFile(
        settings.format(),
        company,
        lines,
        sums.values().stream().mapToLong(Long::longValue).sum(),
        faults);
  }

  private WageLine lineOf(Key key, long millis) {
    Payee payee = payee(key.holder());
    return new WageLine(
        key.holder(),
        payee.number(),
        payee.name(),
        key.month(),
        key.code(),
        key.column(),
        HoursFormat.DECIMAL.round(millis) / HUNDREDTH);
  }

  private Payee payee(int holder) {
    return Objects.requireNonNull(payees.get(holder));
  }
}
