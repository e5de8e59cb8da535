package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/**
 * What a roster has for one person on one day: shifts, leave, or nothing.
 *
 * @param leave its type as the roster spells it; empty for work and for a day off
 * @param share how much of the day is leave
 */
public record Duty(List<Piece> pieces, String leave, TimeKind kind, double share) {
  public static final Duty OFF = new Duty(List.of(), "", TimeKind.WORK, 0);

  /**
   * A stretch on the clock, counted from the midnight at which its day starts.
   *
   * @param group the demand's group for which it is worked
   */
  public record Piece(long from, long to, long unpaid, int group) {}

  public Duty {
    pieces = List.copyOf(pieces);
  }

  public static Duty ofWork(List<Piece> pieces) {
    return pieces.isEmpty() ? OFF : new Duty(pieces, "", TimeKind.WORK, 0);
  }

  public boolean isWork() {
    return leave.isEmpty() && !pieces.isEmpty();
  }

  public boolean isLeave() {
    return !leave.isEmpty();
  }

  /** By the clock, without unpaid breaks. */
  public long length() {
    long length = 0;
    for (Piece piece : pieces) {
      length += piece.to() - piece.from() - piece.unpaid();
    }
    return length;
  }

  public long unpaid() {
    return pieces.stream().mapToLong(Piece::unpaid).sum();
  }

  /** Such as {@code 07:00-11:00 15:00-19:00}. */
  public String times() {
    return pieces.stream()
        .map(
            piece ->
                DisplayText.time(piece.from())
                    + "-"
                    + DisplayText.time(Millis.timeOfDay(piece.to())))
        .collect(Collectors.joining(" "));
  }

  /** The same times for another group, with all of the break in the first piece that holds it. */
  Duty in(int group) {
    List<Piece> moved = new ArrayList<>();
    long open = unpaid();
    for (Piece piece : pieces) {
      long own = Math.min(open, piece.to() - piece.from());
      moved.add(new Piece(piece.from(), piece.to(), own, group));
      open -= own;
    }
    return new Duty(moved, leave, kind, share);
  }
}
