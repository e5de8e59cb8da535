package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.HalfDays;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.NameList;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Finds the {@link Automatic} columns of the schedule and the holidays. */
public final class ScheduleCompletion {
  private ScheduleCompletion() {}

  /** The settings as a run uses them. */
  public static ScheduleSettings of(ScheduleSettings chosen, Inputs inputs) {
    Table intervals = inputs.find(Slot.INTERVALS);
    Table holidays = inputs.find(Slot.HOLIDAYS);
    ScheduleSettings settings =
        intervals == null ? chosen : chosen.withColumns(of(chosen.columns(), intervals));
    return holidays == null
        ? settings
        : settings.withHolidays(
            of(chosen.holidays(), holidays, groupsOf(chosen.columns(), intervals)));
  }

  private static ScheduleColumns of(ScheduleColumns chosen, Table table) {
    List<ColumnRef> taken = Automatic.namedIn(chosen);
    Rotation rotation = chosen.rotation();
    ColumnRef week =
        Automatic.column(
            rotation.week(),
            table,
            () ->
                Profile.first(
                    Profile.headed(
                        table,
                        taken,
                        header ->
                            header.says(Term.ROTATION)
                                && !header.says(Term.DURATION, Term.DATE, Term.DAYS)),
                    column -> Rotation.isColumn(table.column(column.index()))));
    return chosen
        .withIdentifiers(Automatic.columns(chosen.identifiers(), table, List::of))
        .withRotation(new Rotation(week, rotation.start(), rotation.weeks(), rotation.ownLengths()))
        .withValidity(ValidityGuess.of(chosen.validity(), table, taken))
        .withFlex(FlexGuess.of(chosen.flex(), table, taken));
  }

  private static HolidayColumns of(HolidayColumns chosen, Table table, Set<String> schedules) {
    List<ColumnRef> taken =
        Automatic.namedIn(
            new HolidayColumns(
                chosen.date(),
                chosen.end(),
                null,
                chosen.regionColumn(),
                "",
                chosen.half(),
                chosen.groups()));
    return new HolidayColumns(
        chosen.date(),
        Automatic.column(chosen.end(), table, () -> end(table, taken)),
        chosen.name(),
        Automatic.column(
            chosen.regionColumn(),
            table,
            () ->
                Profile.first(
                    Profile.headed(table, taken, header -> header.says(Term.REGION)),
                    column ->
                        (!column.holdsFlags() || column.is(Look.EMPTY))
                            && (valuesOf(table, column).size() > 1 || !chosen.region().isEmpty()))),
        chosen.region(),
        Automatic.column(
            chosen.half(),
            table,
            () -> table.origins().source().isCalendar() ? Optional.empty() : half(table, taken)),
        Automatic.column(
            chosen.groups(),
            table,
            () ->
                Profile.first(
                    Profile.headed(table, taken, header -> header.says(Term.GROUP)),
                    column ->
                        valuesOf(table, column).stream()
                            .flatMap(text -> NameList.of(text).stream())
                            .anyMatch(schedules::contains))),
        chosen.endMeans());
  }

  /** The last day, unless the rows end at times on their first. */
  private static Optional<ColumnRef> end(Table table, List<ColumnRef> taken) {
    return Profile.choose(
        Profile.headed(table, taken, header -> header.says(Term.END)),
        List.of(
            column -> (column.mayHoldDates() && !column.is(Look.EMPTY)) || column.holdsYearlyDays(),
            column -> column.is(Look.TIME),
            Profile::mayHoldDates));
  }

  /** A column headed as one of half days, or any that gives shares of a day or a time to start. */
  private static Optional<ColumnRef> half(Table table, List<ColumnRef> taken) {
    return Profile.choose(
        Profile.headed(table, taken, header -> true),
        List.of(
            column -> column.header().says(Term.HALF) && !column.is(Look.DATE, Look.EMPTY),
            column -> column.saysStart() && column.is(Look.TIME),
            column ->
                valuesOf(table, column).stream().anyMatch(HalfDays::isHalf)
                    && valuesOf(table, column).stream()
                        .allMatch(text -> HalfDays.isHalf(text) || HalfDays.isWhole(text)),
            // One odd cell among shares of a day must be named, and not make all days whole.
            column ->
                column.header().says(Term.AMOUNT, Term.DAYS)
                    && valuesOf(table, column).stream().anyMatch(ScheduleCompletion::isPartOfDay),
            column ->
                column.header().says(Term.WHOLE) && column.holdsFlags() && !column.is(Look.EMPTY),
            column ->
                column.is(Look.TEXT)
                    && valuesOf(table, column).stream()
                        .anyMatch(text -> Phrase.of(text).says(Term.HALF_DAY))));
  }

  private static boolean isPartOfDay(String text) {
    double share = NumberText.parseUngrouped(text);
    return HalfDays.isHalf(text) || (share > 0 && share < 1);
  }

  private static Set<String> groupsOf(ScheduleColumns columns, @Nullable Table table) {
    return table == null
        ? Set.of()
        : columns.identifiers().stream()
            .filter(ref -> ref.indexIn(table) >= 0)
            .flatMap(ref -> table.column(ref).coded().values().stream())
            .map(cell -> Names.fold(cell.text()))
            .collect(Collectors.toSet());
  }

  private static Set<String> valuesOf(Table table, Profile column) {
    CodedColumn coded = table.column(column.index()).coded();
    return IntStream.of(coded.codes())
        .distinct()
        .mapToObj(code -> Names.fold(coded.values().get(code).text()))
        .collect(Collectors.toSet());
  }
}
