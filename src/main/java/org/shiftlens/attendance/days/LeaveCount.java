package org.shiftlens.attendance.days;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.time.Spans;

/** Shares one person's planned days out among their types of leave. The days come in order. */
final class LeaveCount {
  /** What an entry has of a day. A credit has nothing until it is granted. */
  private static final class Claim {
    final int day;
    final int type;
    final Leave.@Nullable Credit credit;
    long millis;

    Claim(int day, int type, Leave.@Nullable Credit credit, long millis) {
      this.day = day;
      this.type = type;
      this.credit = credit;
      this.millis = millis;
    }
  }

  private final Leave leave;
  private final List<Leave.Type> types;
  private final Ledger ledger;
  private final PersonTime time;

  /** By day, and then in the order in which they win. */
  private final List<Claim> claims = new ArrayList<>();

  // The claims of the day in hand.
  private int first;
  private int end;

  LeaveCount(Leave leave, Ledger ledger, PersonTime time) {
    this.leave = leave;
    this.types = leave.types();
    this.ledger = ledger;
    this.time = time;
  }

  /** Gives the planned time that is on leave, worked or not. */
  Spans load(int person) {
    claims.clear();
    end = 0;
    Spans onLeave =
        time.onLeave(
            (day, type, from, to) ->
                claims.add(
                    new Claim(day, type, null, to - from - time.worked().lengthWithin(from, to))));
    for (Leave.Entry entry : leave.of(person)) {
      boolean earns = types.get(entry.type()).earns();
      if (entry.credit() != null && earns) {
        claims.add(new Claim(entry.firstDay(), entry.type(), entry.credit(), 0));
      } else if (entry.credit() != null) {
        ledger.showLeave(entry.firstDay(), entry.type());
      } else if (!earns) {
        time.plannedIn(entry, (day, type, from, to) -> ledger.showLeave(day, type));
      }
    }
    claims.sort(Comparator.comparingInt(claim -> claim.day));
    return onLeave;
  }

  void open(int day) {
    first = end;
    while (first < claims.size() && claims.get(first).day < day) {
      first++;
    }
    end = first;
    while (end < claims.size() && claims.get(end).day == day) {
      end++;
    }
  }

  /**
   * Cuts the day's leave down to what a target leaves open, and gives what stays. Leave for the
   * whole day fills all of that, even where the target is longer than the frame.
   */
  long fit(long open, boolean wholeDay) {
    long claimed = 0;
    Claim weakest = null;
    for (int i = first; i < end; i++) {
      claimed += claims.get(i).millis;
      weakest = claims.get(i).credit == null ? claims.get(i) : weakest;
    }
    if (wholeDay && weakest != null && claimed < open) {
      weakest.millis += open - claimed;
      return open;
    }
    return claimed - take(Math.max(0, claimed - open));
  }

  /** Takes up to so much off the day's leave, the weakest first, and gives what it took. */
  long take(long most) {
    return take(most, false);
  }

  /**
   * Grants the day's credits, and gives their sum. Each comes out of the missing time; sickness
   * then out of other leave; and the rest out of the work, which thereby lies outside the plan.
   */
  long grantCredits(int day) {
    long granted = 0;
    for (int i = first; i < end; i++) {
      Claim claim = claims.get(i);
      if (claim.credit != null) {
        long due = claim.credit.of(ledger.get(Figure.PLANNED, day));
        long found = ledger.take(Figure.MISSING, day, due);
        found += isSickness(claim) ? take(due - found, true) : 0;
        claim.millis = found + ledger.moveOutside(day, due - found);
        granted += claim.millis;
      }
    }
    return granted;
  }

  void book(int day) {
    for (int i = first; i < end; i++) {
      Claim claim = claims.get(i);
      if (claim.millis > 0) {
        ledger.add(Figure.LEAVE, day, claim.millis);
        ledger.add(Figure.of(types.get(claim.type).kind()), day, claim.millis);
        ledger.showLeave(day, claim.type);
      }
    }
  }

  private long take(long most, boolean sparesSickness) {
    long taken = 0;
    for (int i = end - 1; i >= first; i--) {
      Claim claim = claims.get(i);
      long part = sparesSickness && isSickness(claim) ? 0 : Math.min(most - taken, claim.millis);
      claim.millis -= part;
      taken += part;
    }
    return taken;
  }

  private boolean isSickness(Claim claim) {
    return types.get(claim.type).kind() == TimeKind.SICKNESS;
  }
}
