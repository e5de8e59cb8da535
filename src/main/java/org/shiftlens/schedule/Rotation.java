package org.shiftlens.schedule;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;

/**
 * How a schedule rotates over several weeks.
 *
 * @param week the column that names each row's weeks; null if every week is alike
 * @param start any day of a first week, which starts on the project's first weekday
 * @param weeks how many weeks every rotation has; 0 for each schedule's highest week
 * @param ownLengths whether the user has said that those highest weeks may differ
 */
public record Rotation(
    @Nullable ColumnRef week, @Nullable LocalDate start, int weeks, boolean ownLengths) {
  public static final Rotation NONE = new Rotation(null, null, 0);
  public static final int MOST_WEEKS = 53;

  private static final Texts TEXTS = Texts.of(Rotation.class);

  /** Apart, so that its words are read only for a schedule that rotates. */
  private static final class Weeks {
    static final Pattern NAMED =
        Pattern.compile(
            "(?:(?:%1$s|%2$s)\\s*(?=\\d)|%1$s\\s+)?(?:(\\d{1,2})(?:\\s*[-–]\\s*(\\d{1,2}))?|([a-h]))"
                .formatted(Word.WEEK.pattern(), Word.WEEK_SHORT.pattern()));
  }

  public Rotation(@Nullable ColumnRef week, @Nullable LocalDate start, int weeks) {
    this(week, start, weeks, false);
  }

  /** For each row a bit for each of its weeks, the first lowest; none stands for every week. */
  public long[] read(Table table) {
    long[] ofRow = new long[table.rowCount()];
    for (int row = 0; week != null && row < ofRow.length; row++) {
      int index = week.indexIn(table);
      ofRow[row] = weeksIn(table.cell(row, index).text());
      if (ofRow[row] < 0) {
        throw BadRows.refusal(
            ScheduleField.ROTATION_WEEK, table, row, index, TEXTS.get("notAWeek", highest()));
      }
    }
    return ofRow;
  }

  /** The length of a rotation whose rows together have these weeks. */
  public int lengthOf(LongStream weeksOfRows) {
    long weekBits = weeksOfRows.reduce(0, (one, other) -> one | other);
    return weekBits != 0 && weeks > 0
        ? weeks
        : Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(weekBits));
  }

  /** The day on which a first week starts. */
  int firstDay(DayOfWeek weekStart) {
    return Weekdays.startOfWeek(start == null ? 0 : (int) start.toEpochDay(), weekStart);
  }

  /** Whether a column lists weeks of a rotation, and not the same in every row. */
  public static boolean isColumn(Column column) {
    Set<Long> weeks =
        column.coded().values().stream()
            .map(cell -> NONE.weeksIn(cell.text()))
            .collect(Collectors.toSet());
    weeks.remove(0L);
    return weeks.size() > 1 && !weeks.contains(-1L);
  }

  private int highest() {
    return weeks > 0 ? weeks : MOST_WEEKS;
  }

  /** Negative if the text is no list of weeks. */
  private long weeksIn(String text) {
    long bits = 0;
    for (String part : NameList.of(text)) {
      Matcher named = Weeks.NAMED.matcher(part);
      if (!named.matches()) {
        return -1;
      }
      int first =
          named.group(3) != null
              ? named.group(3).charAt(0) - 'a' + 1
              : Integer.parseInt(named.group(1));
      int last = named.group(2) == null ? first : Integer.parseInt(named.group(2));
      if (first < 1 || last < first || last > highest()) {
        return -1;
      }
      bits |= (1L << last) - (1L << (first - 1));
    }
    return bits;
  }
}
