package org.shiftlens.attendance;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/** Asks before everybody is made due for all rows of what looks like several schedules. */
final class MergedSchedules {
  private static final Texts TEXTS = Texts.of(MergedSchedules.class);
  private static final int FORTNIGHT = 14;

  /** Nobody's ordinary day is longer, so such rows follow each other as shifts. */
  private static final long LONGEST_DAY = 13 * Millis.HOUR;

  private MergedSchedules() {}

  /** For a schedule whose identifiers the user has left open. */
  static void askIfLikely(Workforce workforce) {
    Schedule schedule = workforce.sheet().schedule();
    Table table = schedule.rows().table();
    Occurrences cursor = new Occurrences(schedule);
    for (int index = 0; index < table.columnCount(); index++) {
      Phrase header = table.header(index);
      if (header.says(Term.GROUP, Term.PERSON)
          && !header.says(Term.START, Term.END, Term.HOURS, Term.ROTATION, Term.DATE, Term.BREAK)) {
        int[] names = Identifiers.of(table, List.of(new ColumnRef(table.name(index)))).groups(0);
        if (IntStream.range(0, FORTNIGHT)
            .anyMatch(
                day ->
                    cannotBeOneDay(cursor.ofDay(0, workforce.period().firstDay() + day), names))) {
          throw new SettingIssue(
                  ScheduleField.IDENTIFIERS,
                  TEXTS.get("ask.merged", table.name(index)),
                  List.of(
                      Answer.setting(
                          TEXTS.get("ask.merged.all"),
                          Automatic.NONE.name(),
                          ScheduleColumns.class,
                          ScheduleColumns::identifiers,
                          List.of(Automatic.NONE))))
              .asRefusal();
        }
      }
    }
  }

  private static boolean cannotBeOneDay(Occurrences day, int[] names) {
    long planned = 0;
    boolean several = false;
    for (int i = 0; i < day.size(); i++) {
      planned += day.to(i) - day.from(i);
      if (i > 0 && names[day.row(i)] != names[day.row(i - 1)]) {
        several = true;
        if (day.from(i) < day.to(i - 1)) {
          return true;
        }
      }
    }
    return several && planned > LONGEST_DAY;
  }
}
