package org.shiftlens.scheduleedit;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.FlexColumns;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;

/** The columns by which the week view reads today's interval table and the proposed one. */
public final class WeekColumns {
  private static final Texts TEXTS = Texts.of(WeekColumns.class);

  private WeekColumns() {}

  /** Identifiers are chosen to match the records', so without records the groups are guessed. */
  public static ScheduleColumns ofToday(ScheduleColumns chosen, Table today, boolean hasRecords) {
    return hasRecords || !chosen.identifiers().isEmpty()
        ? chosen
        : chosen.withIdentifiers(Guess.identifiers(today, today).left().stream().limit(1).toList());
  }

  /** With the automatic columns found, as a run has them. */
  static ScheduleColumns completed(ScheduleColumns chosen, Table table) {
    return ScheduleCompletion.of(
            ScheduleSettings.DEFAULT.withColumns(chosen),
            new Inputs(Map.of(Slot.INTERVALS, table), Zone.UTC))
        .columns();
  }

  /** Names the columns that were found, and keeps the user's "none". */
  static ScheduleColumns pinned(ScheduleColumns chosen, ScheduleColumns found) {
    Rotation rotation = chosen.rotation();
    return chosen
        .withRotation(
            new Rotation(
                pinned(rotation.week(), found.rotation().week()),
                rotation.start(),
                rotation.weeks(),
                rotation.ownLengths()))
        .withValidity(
            new Validity(
                pinned(chosen.validity().from(), found.validity().from()),
                pinned(chosen.validity().to(), found.validity().to())))
        .withFlex(
            new FlexColumns(
                pinned(chosen.flex().target(), found.flex().target()),
                pinned(chosen.flex().coreFrom(), found.flex().coreFrom()),
                pinned(chosen.flex().coreTo(), found.flex().coreTo())));
  }

  /** An edit may take away what a column was found by, and must not change how the rest is read. */
  static @Nullable ColumnRef pinned(@Nullable ColumnRef chosen, @Nullable ColumnRef found) {
    return found == null ? chosen : found;
  }

  /**
   * Today's columns where the proposed table has them, and otherwise a guess.
   *
   * @throws Refusal if no column matches one of today's identifiers
   */
  public static ScheduleColumns ofProposed(ScheduleColumns chosen, Table today, Table proposed) {
    ScheduleColumns todays = pinned(chosen, completed(chosen, today));
    Rotation rotation = todays.rotation();
    ScheduleColumns guess = Guess.schedule(proposed);
    ScheduleColumns times =
        has(proposed, todays.from()) && has(proposed, todays.to()) ? todays : guess;
    List<ColumnRef> flags = flags(todays.weekdays(), today, proposed);
    boolean named = has(proposed, todays.dayName());
    Guess.Pairs pairs = Guess.identifiers(today, proposed);
    return new ScheduleColumns(
        todays.identifiers().stream().map(ref -> partner(ref, today, proposed, pairs)).toList(),
        times.from(),
        times.to(),
        named || !flags.isEmpty() ? flags : guess.weekdays(),
        named || !flags.isEmpty() ? todays.dayName() : guess.dayName(),
        new Rotation(
            shared(rotation.week(), proposed),
            rotation.start(),
            rotation.weeks(),
            rotation.ownLengths()),
        new Validity(
            shared(todays.validity().from(), proposed), shared(todays.validity().to(), proposed)),
        new FlexColumns(
            shared(todays.flex().target(), proposed),
            shared(todays.flex().coreFrom(), proposed),
            shared(todays.flex().coreTo(), proposed)));
  }

  /** An automatic column that the proposed table lacks is left to be found there. */
  private static @Nullable ColumnRef shared(@Nullable ColumnRef todays, Table proposed) {
    return has(proposed, todays) || Automatic.NONE.equals(todays) ? todays : null;
  }

  /**
   * None unless all seven are there. Either table may have a holiday column that the other lacks.
   */
  private static List<ColumnRef> flags(List<ColumnRef> todays, Table today, Table proposed) {
    List<ColumnRef> week =
        todays.stream().limit(Week.DAYS).filter(ref -> has(proposed, ref)).toList();
    if (week.size() < Week.DAYS) {
      return List.of();
    }
    Stream<ColumnRef> onlyProposed =
        proposed.names().stream()
            .filter(
                name -> DayNames.kindOf(name.replaceFirst(" \\(\\d+\\)$", "")) == DayNames.HOLIDAY)
            .map(ColumnRef::new)
            .filter(ref -> !has(today, ref));
    Stream<ColumnRef> holiday =
        Stream.concat(
            todays.stream().skip(Week.DAYS).filter(ref -> has(proposed, ref)), onlyProposed);
    return Stream.concat(week.stream(), holiday.limit(1)).toList();
  }

  private static ColumnRef partner(ColumnRef ref, Table today, Table proposed, Guess.Pairs pairs) {
    if (has(proposed, ref)) {
      return ref;
    }
    for (int pair = 0; pair < pairs.left().size(); pair++) {
      if (pairs.left().get(pair).indexIn(today) == ref.indexIn(today)) {
        return pairs.right().get(pair);
      }
    }
    throw new Refusal(TEXTS.get("noPartner", proposed.origins().source().describe(), ref.name()));
  }

  /** -1 for no column, and for one that the table lacks. */
  static int indexOf(@Nullable ColumnRef column, Table table) {
    return column == null ? -1 : column.indexIn(table);
  }

  private static boolean has(Table table, @Nullable ColumnRef column) {
    return indexOf(column, table) >= 0;
  }
}
