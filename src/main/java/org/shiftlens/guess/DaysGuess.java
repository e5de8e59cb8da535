package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** Finds the columns that say on which days a schedule row is valid. */
final class DaysGuess {
  private static final int WEEK = 7;
  private static final int WORKDAYS = 5;

  private DaysGuess() {}

  /** The flags from Monday on, then that for holidays. Too few are given for the form to name. */
  static List<ColumnRef> flags(List<Profile> columns) {
    SortedMap<Integer, ColumnRef> named = new TreeMap<>();
    DayNames days = DayNames.among(columns.stream().map(column -> column.ref().name()).toList());
    for (Profile column : columns) {
      int kind = kindOf(column, days);
      if (kind >= 0) {
        named.putIfAbsent(kind, column.ref());
      }
    }
    int weekdays = named.headMap(DayNames.HOLIDAY).size();
    if (weekdays >= WORKDAYS) {
      // With a weekday missing, the holiday flag must not slip into its place.
      return List.copyOf((weekdays == WEEK ? named : named.headMap(DayNames.HOLIDAY)).values());
    }
    return unnamed(columns);
  }

  /** A table of one row a weekday has no dates; records and holidays may name the weekday too. */
  static @Nullable ColumnRef names(List<Profile> columns) {
    if (columns.stream()
        .anyMatch(
            column ->
                column.holdsDates()
                    && !column.is(Look.EMPTY)
                    && !column.header().says(Term.VALIDITY))) {
      return null;
    }
    return Profile.refOf(
        Profile.best(
            columns.stream().filter(column -> column.is(Look.DAY_NAMES)).toList(),
            List.of(column -> !column.saysAny(Term.GROUP, Term.NAME, Term.PERSON))));
  }

  private static int kindOf(Profile column, DayNames days) {
    if (column.look().isMoment()) {
      return -1;
    }
    int whole = days.kind(column.ref().name());
    if (whole >= 0 || !column.holdsFlags()) {
      return whole;
    }
    // Such as "works_monday" or "Holiday?".
    int[] kinds =
        Profile.wordsOf(column.ref().name()).stream()
            .mapToInt(days::kind)
            .filter(kind -> kind >= 0)
            .distinct()
            .toArray();
    return kinds.length == 1 ? kinds[0] : -1;
  }

  /** Seven or eight flags side by side, headed by initials or not at all. */
  private static List<ColumnRef> unnamed(List<Profile> columns) {
    List<Profile> flags = columns.stream().filter(Profile::holdsFlags).toList();
    if (flags.size() < WEEK
        || flags.size() > WEEK + 1
        || flags.get(flags.size() - 1).index() - flags.get(0).index() >= flags.size()
        || flags.stream().allMatch(column -> column.is(Look.EMPTY))) {
      return List.of();
    }
    List<ColumnRef> refs = new ArrayList<>(flags.stream().map(Profile::ref).toList());
    List<String> words =
        refs.stream().limit(WEEK).map(ref -> String.join("", Profile.wordsOf(ref.name()))).toList();
    int daysBeforeMonday = Word.WEEKDAY_INITIALS.placeOf(String.join("", words));
    if (daysBeforeMonday == 1) {
      Collections.rotate(refs.subList(0, WEEK), -1);
      return refs;
    }
    boolean numbered = Set.copyOf(words).size() == 1 && !refs.get(0).name().endsWith("0");
    return numbered || daysBeforeMonday == 0 ? refs : List.of();
  }
}
