package org.shiftlens.attendance.people;

import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.LeaveDetails;
import org.shiftlens.attendance.settings.LeaveDetails.AmountUnit;
import org.shiftlens.attendance.settings.LeaveField;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Flags;
import org.shiftlens.table.values.Quantity;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Reads the amount columns of the leave table. */
final class LeaveAmounts {
  private static final Texts TEXTS = Texts.of(LeaveAmounts.class);

  /** Hours up to this may be meant for each day of a longer leave. */
  private static final long USUAL_DAY = 10 * Millis.HOUR;

  private final Table table;
  private final LeaveDetails details;
  private final List<@Nullable LeaveSpan> spans;
  private final Zone zone;
  private final Consumer<Problem> badRows;
  private final List<Source> sources;

  /** An amount column, with what its plain numbers count. */
  private record Source(int index, Phrase header, AmountUnit unit) {}

  /** Takes the span of each row that counts. */
  LeaveAmounts(
      Table table,
      LeaveDetails details,
      List<@Nullable LeaveSpan> spans,
      Zone zone,
      Consumer<Problem> badRows) {
    this.table = table;
    this.details = details;
    this.spans = spans;
    this.zone = zone;
    this.badRows = badRows;
    this.sources =
        details.amount().stream()
            .map(ref -> ref.indexIn(table))
            .map(index -> new Source(index, table.header(index), unitOf(index)))
            .toList();
  }

  List<Leave.Amounts> columns() {
    return sources.stream()
        .map(
            source ->
                new Leave.Amounts(
                    new ColumnRef(table.name(source.index())),
                    source.unit(),
                    isMark(source.header()) || stated(source.index()).findAny().isEmpty()))
        .toList();
  }

  /** Null for a bad row, which is reported. */
  @Nullable LeaveAmount read(int row, LeaveSpan span) {
    double days = 0;
    long millis = 0;
    boolean calendar = false;
    boolean daily = false;
    int partOfDay = -1;
    Set<LeaveAmount.Half> halves = EnumSet.noneOf(LeaveAmount.Half.class);
    for (Source source : sources) {
      Cell cell = table.cell(row, source.index());
      Phrase words = Phrase.of(cell.text());
      Optional<Boolean> flag = isMark(source.header()) ? Flags.read(cell) : Optional.empty();
      if ((!words.words().isEmpty() && words.saysOnly(Term.HALF))
          || (source.header().says(Term.HALF) && flag.orElse(false))) {
        halves.add(halvedBy(source.header()));
      } else if (flag.isPresent() || words.is(Term.WHOLE)) {
        partOfDay =
            !source.header().says(Term.HALF) && !cell.isEmpty() && !flag.orElse(true)
                ? source.index()
                : partOfDay;
      } else {
        Quantity amount = quantity(row, source.index(), source.unit()).orElse(null);
        if (amount == null) {
          return bad(row, source.index(), "leave.notAnAmount");
        }
        // Account statements write leave that was taken with a minus.
        double size = Math.abs(amount.value());
        if (size > 0 && amount.unit() == Quantity.Unit.TIME) {
          millis = (long) size;
          daily = source.unit() == AmountUnit.HOURS_A_DAY;
        } else if (size > 0 && (days == 0 || calendar)) {
          days = size;
          calendar = source.unit() == AmountUnit.CALENDAR_DAYS;
        }
      }
    }
    LeaveAmount amount = new LeaveAmount(days, calendar, millis, daily, halves);
    return partOfDay >= 0 && !amount.isStated() && !span.hasTimes()
        ? bad(row, partOfDay, "leave.noAmount")
        : amount;
  }

  /** With the unit that the cell, the row or the column gives it, if any does. */
  private Optional<Quantity> quantity(int row, int index, AmountUnit unit) {
    Optional<Quantity> read = Quantity.of(table.cell(row, index));
    ColumnRef unitColumn = details.unitColumn();
    if (unitColumn != null) {
      read = read.map(amount -> inUnit(amount, table.column(unitColumn).cell(row).text()));
    }
    return switch (unit) {
      case AUTOMATIC -> read;
      case DAYS, CALENDAR_DAYS -> read.map(amount -> inUnit(amount, "days"));
      case HOURS, HOURS_A_DAY ->
          read.map(
              amount ->
                  inUnit(amount, table.header(index).says(Term.MINUTES) ? "minutes" : "hours"));
    };
  }

  /** A chosen unit holds for every column, unless several stand side by side and name their own. */
  private AmountUnit unitOf(int index) {
    Phrase header = table.header(index);
    AmountUnit chosen = details.unit();
    boolean time = header.says(Term.HOURS, Term.MINUTES);
    boolean chosenIsTime = chosen == AmountUnit.HOURS || chosen == AmountUnit.HOURS_A_DAY;
    boolean named = time != header.says(Term.DAYS) || header.says(Term.HALF);
    if (chosen != AmountUnit.AUTOMATIC
        && (details.amount().size() == 1 || !named || time == chosenIsTime)) {
      return chosen;
    }
    if (time && header.says(Term.DAILY)) {
      return AmountUnit.HOURS_A_DAY;
    }
    if (time && named) {
      return hoursInAll(index);
    }
    if (named || isMark(header)) {
      return header.says(Term.CALENDAR) ? AmountUnit.CALENDAR_DAYS : AmountUnit.DAYS;
    }

    if (stated(index).anyMatch(amount -> amount.unit() == Quantity.Unit.TIME)
        && stated(index)
            .allMatch(amount -> amount.unit() == Quantity.Unit.TIME || amount.value() == 0)) {
      return hoursInAll(index);
    }
    // Numbers that never exceed their rows' days are days.
    return rows()
            .allMatch(
                row ->
                    quantity(row, index, AmountUnit.AUTOMATIC)
                        .filter(
                            amount ->
                                amount.unit() == Quantity.Unit.UNSTATED
                                    && Math.abs(amount.value()) > dayCount(row))
                        .isEmpty())
        ? AmountUnit.DAYS
        : ask("ask.leave.unit", index, AmountUnit.DAYS, AmountUnit.HOURS);
  }

  /** If no leave of several days has more than one day's hours, they may be meant for each day. */
  private AmountUnit hoursInAll(int index) {
    DoubleSummaryStatistics ofLonger =
        rows()
            .filter(row -> dayCount(row) > 1 && !Objects.requireNonNull(spans.get(row)).hasTimes())
            .mapToDouble(
                row ->
                    quantity(row, index, AmountUnit.HOURS)
                        .map(Quantity::value)
                        .map(Math::abs)
                        .orElse(0.0))
            .filter(millis -> millis > 0)
            .summaryStatistics();
    return ofLonger.getCount() == 0 || ofLonger.getMax() > (double) USUAL_DAY
        ? AmountUnit.HOURS
        : ask("ask.leave.daily", index, AmountUnit.HOURS_A_DAY, AmountUnit.HOURS);
  }

  private AmountUnit ask(String key, int index, AmountUnit one, AmountUnit other) {
    throw new SettingIssue(
            LeaveField.LEAVE_UNIT,
            TEXTS.get(key, table.name(index)),
            List.of(
                Answer.choosing(LeaveDetails.class, LeaveDetails::unit, one),
                Answer.choosing(LeaveDetails.class, LeaveDetails::unit, other),
                Answer.withoutAny(LeaveDetails.class, LeaveDetails::amount)))
        .asRefusal();
  }

  /** What the cells of a column say that are amounts by themselves. */
  private Stream<Quantity> stated(int index) {
    return rows()
        .mapToObj(row -> table.cell(row, index))
        .filter(cell -> !cell.isEmpty())
        .flatMap(cell -> Quantity.of(cell).stream());
  }

  private IntStream rows() {
    return IntStream.range(0, spans.size()).filter(row -> spans.get(row) != null);
  }

  private int dayCount(int row) {
    return Objects.requireNonNull(spans.get(row)).dates(zone).dayCount();
  }

  private @Nullable LeaveAmount bad(int row, int column, String key) {
    badRows.accept(Problem.badRecord(table, row, column, TEXTS.get(key)));
    return null;
  }

  private static Quantity inUnit(Quantity amount, String unit) {
    return amount.unit() == Quantity.Unit.UNSTATED ? Quantity.of(amount.value(), unit) : amount;
  }

  private static boolean isMark(Phrase header) {
    return header.says(Term.HALF, Term.WHOLE);
  }

  private static LeaveAmount.Half halvedBy(Phrase header) {
    if (header.says(Term.START) == header.says(Term.END)) {
      return LeaveAmount.Half.EACH;
    }
    return header.says(Term.START) ? LeaveAmount.Half.FIRST : LeaveAmount.Half.LAST;
  }
}
