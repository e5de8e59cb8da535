package org.shiftlens.records;

import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/**
 * Finds the rows that have no times and yet are not bad: a free day, a word for leave, hours alone,
 * or what is left of a template.
 */
public final class TimelessRows {
  private static final Texts TEXTS = Texts.of(TimelessRows.class);

  private final Table table;
  private final Entries.Read request;
  private final BitSet timeless = new BitSet();
  private final BitSet ofTemplate = new BitSet();
  private final Int2ObjectMap<String> leaveWords = new Int2ObjectOpenHashMap<>();
  private final Int2LongMap hours = new Int2LongOpenHashMap();
  private final List<Problem> badHours = new ArrayList<>();
  private final Notices notices = new Notices();
  private long[] dates = new long[0];

  TimelessRows(Table table, Entries.Read request, IntPredicate wanted) {
    this.table = table;
    this.request = request;
    SpanColumns span = request.span();
    ColumnRef from = Objects.requireNonNull(span.from());
    if (span.date() == null && span.duration() == null) {
      return;
    }
    List<ColumnRef> times =
        Stream.concat(
                Stream.of(span.date() == null ? null : from, span.to()).filter(Objects::nonNull),
                request.details().furtherPairs().stream())
            .toList();
    List<StampColumn> read =
        times.stream().map(ref -> TimeRole.TIME_OF_DAY.read(table.column(ref))).toList();
    dates =
        TimeRole.DATE.read(table.column(Objects.requireNonNullElse(span.date(), from))).stamps();
    ColumnRef length = span.duration() != null ? span.duration() : request.details().hours();
    StampColumn lengths = length == null ? null : TimeRole.DURATION.read(table.column(length));
    // Some programs write a day as its midnight.
    boolean onlyMidnights =
        span.duration() != null
            && LongStream.of(dates)
                .allMatch(stamp -> Stamps.isCode(stamp) || StampParts.clock(stamp) == 0);
    Map<String, Optional<String>> meaningOfWord = new HashMap<>();
    for (int row = 0; row < dates.length; row++) {
      boolean timed =
          span.date() == null && !onlyMidnights && Stamps.kind(dates[row]) == Stamps.Kind.DATE_TIME;
      for (int each = 0; !timed && each < read.size(); each++) {
        timed = !Stamps.isCode(read.get(each).stamps()[row]);
      }
      if (!timed && wanted.test(row)) {
        sort(row, read, lengths, length == null ? -1 : length.indexIn(table), meaningOfWord);
      }
    }
  }

  /** Whether a cell says that there was no work: by a dash, by "N/A", by "off" or by "Sunday". */
  public static boolean saysOff(String text) {
    return text.chars().allMatch(letter -> !Character.isLetterOrDigit(letter) && letter != '?')
        || Word.DAY_OFF.matches(Names.fold(text))
        || Phrase.of(text).is(Term.NOTHING)
        || namesWeekend(text);
  }

  private static boolean namesWeekend(String text) {
    int day = text.length() > 4 ? Word.WEEKDAY.placeOf(Names.fold(text)) : -1;
    return day == DayOfWeek.SATURDAY.ordinal() || day == DayOfWeek.SUNDAY.ordinal();
  }

  boolean has(int row) {
    return timeless.get(row);
  }

  BitSet all() {
    return timeless;
  }

  boolean isOfTemplate(int row) {
    return ofTemplate.get(row);
  }

  int dayOf(int row) {
    return StampParts.day(dates[row]);
  }

  /** The word for leave in the place of its times, or nothing. */
  String wordOf(int row) {
    return leaveWords.getOrDefault(row, "");
  }

  /** The time that was worked; {@link Millis#NONE} if that cannot be read. */
  long hoursOf(int row) {
    return hours.get(row);
  }

  List<Problem> badRecords() {
    return badHours;
  }

  List<Problem> notices() {
    return notices.list();
  }

  private void sort(
      int row,
      List<StampColumn> times,
      @Nullable StampColumn lengths,
      int lengthColumn,
      Map<String, Optional<String>> meaningOfWord) {
    long stamp = lengths == null ? Stamps.code(0) : lengths.stamps()[row];
    String leave = "";
    boolean unreadable = false;
    for (int each = 0; each <= times.size(); each++) {
      StampColumn column =
          each < times.size() ? times.get(each) : Stamps.isCode(stamp) ? lengths : null;
      Optional<String> word =
          column == null
              ? Optional.of("")
              : meaningOfWord.computeIfAbsent(column.cell(row).text(), this::leaveIn);
      if (word.isEmpty() && each < times.size()) {
        return;
      }
      unreadable = word.isEmpty();
      leave = leave.isEmpty() ? word.orElse("") : leave;
    }
    long length = Stamps.isCode(stamp) ? 0 : Stamps.wall(stamp);
    if (!StampParts.hasDate(dates[row])) {
      ColumnRef date =
          Objects.requireNonNull(
              request.span().date() != null ? request.span().date() : request.span().from());
      if (length == 0
          && !unreadable
          && leave.isEmpty()
          && saysOff(table.column(date).cell(row).text())) {
        timeless.set(row);
        ofTemplate.set(row);
        notices.add(
            () -> Problem.notice(table, row, date.indexIn(table), TEXTS.get("templateRow")));
      }
      return;
    }
    timeless.set(row);
    if (!leave.isEmpty()) {
      leaveWords.put(row, leave);
    } else if (unreadable || length < 0 || length > Millis.DAY) {
      badHours.add(Problem.badRecord(table, row, lengthColumn, TEXTS.get("hoursUnreadable")));
      hours.put(row, Millis.NONE);
    } else if (length > 0) {
      hours.put(row, length);
    }
  }

  /** The word if it is leave, nothing if it means no work, and empty if nobody knows. */
  private Optional<String> leaveIn(String text) {
    if (saysOff(text)) {
      return Optional.of("");
    }
    TimeKind kind = request.details().meanings().ofRecord(text);
    return kind == TimeKind.WORK
            || kind == TimeKind.BREAK
            || text.chars().anyMatch(Character::isDigit)
        ? Optional.empty()
        : Optional.of(Names.trim(text));
  }
}
