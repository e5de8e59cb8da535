package org.shiftlens.compare.week;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.Guess;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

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

  /**
   * Today's columns where the proposed table has them, and otherwise a guess.
   *
   * @throws Refusal if no column matches one of today's identifiers
   */
  public static ScheduleColumns ofProposed(ScheduleColumns todays, Table today, Table proposed) {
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
        has(proposed, todays.rotation().week()) ? todays.rotation() : guess.rotation());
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

  private static boolean has(Table table, @Nullable ColumnRef column) {
    return column != null && column.indexIn(table) >= 0;
  }
}
