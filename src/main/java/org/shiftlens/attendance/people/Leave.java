package org.shiftlens.attendance.people;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.LeaveDetails;
import org.shiftlens.records.Entries;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** All leave: from the leave table, from records whose type is leave, and booked by a clerk. */
public final class Leave {

  /**
   * A type of leave, as first spelled; the name is empty where the table gives none.
   *
   * @param pending whether these are requests that are still open
   */
  public record Type(String name, TimeKind kind, boolean pending) {
    /** That of leave which a clerk booked. */
    public static Type booked(TimeKind kind) {
      return new Type(kind.label(), kind, false);
    }

    /** Whether it excuses planned time. The others only show on their days. */
    public boolean earns() {
      return !pending && kind.isLeave();
    }
  }

  /** A fixed credit on one day, at most that day's plan. */
  public sealed interface Credit {
    /** How much it is on a day that plans so much after unpaid breaks. */
    long of(long planned);

    /** A fraction of the day's plan. */
    record Share(double fraction) implements Credit {
      @Override
      public long of(long planned) {
        return Math.min(planned, Math.round(fraction * planned / Millis.SECOND) * Millis.SECOND);
      }
    }

    /** So much time. */
    record Time(long millis) implements Credit {
      @Override
      public long of(long planned) {
        return Math.min(planned, millis);
      }
    }
  }

  /**
   * Leave that covers the planned time which lies between the instants and belongs to one of the
   * days.
   *
   * @param type an index into {@link #types()}
   * @param credit if there is one, the leave is that amount on its one day, and has no place in it
   */
  public record Entry(
      long from, long to, int firstDay, int lastDay, int type, @Nullable Credit credit) {}

  /**
   * The step that reads it.
   *
   * @param table null if there is no leave table
   * @param sheet with the records as they count
   */
  record Read(
      @Nullable Table table,
      LeaveColumns columns,
      Timesheet sheet,
      People people,
      RowGroups byPerson,
      Plans plans,
      List<BreakStep> deducted,
      List<Correction> booked)
      implements Memo.Step<Leave> {
    @Override
    public Leave compute(Progress progress) {
      return new LeaveReader(this).read(progress);
    }
  }

  /**
   * How an amount column was read.
   *
   * @param marks whether it only marks half or whole days
   */
  public record Amounts(ColumnRef column, LeaveDetails.AmountUnit unit, boolean marks) {}

  /** How many rows of the leave table have a status. */
  public record Status(String text, Approval means, int rows) {}

  /**
   * What the leave table holds, whoever it names.
   *
   * @param types how many rows of each type count
   * @param days each row's first and last day
   */
  public record Listed(
      List<Entries.Rows> types,
      List<Status> statuses,
      List<Amounts> amounts,
      List<DateRange> days,
      List<Problem> badRecords,
      List<Problem> notices) {}

  private final Map<Integer, List<Entry>> ofPerson;
  private final Map<Integer, List<Integer>> doubtfulDays;
  private final List<Type> types;
  private final Listed listed;

  Leave(
      Map<Integer, List<Entry>> ofPerson,
      Map<Integer, List<Integer>> doubtfulDays,
      List<Type> types,
      Listed listed) {
    this.ofPerson = ofPerson;
    this.doubtfulDays = doubtfulDays;
    this.types = List.copyOf(types);
    this.listed = listed;
  }

  /** Where entries overlap, the earlier in this list wins: sickness, and then the latest start. */
  public List<Entry> of(int person) {
    return ofPerson.getOrDefault(person, List.of());
  }

  /** The days on which the person's bad rows start, or else end. */
  List<Integer> doubtfulDays(int person) {
    return doubtfulDays.getOrDefault(person, List.of());
  }

  /** The types that the entries name. */
  public List<Type> types() {
    return types;
  }

  public Type typeOf(Entry entry) {
    return types.get(entry.type());
  }

  public Listed listed() {
    return listed;
  }
}
