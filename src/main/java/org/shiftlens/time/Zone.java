package org.shiftlens.time;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between wall-clock time and instants without making an object for each value.
 *
 * <p>A skipped wall-clock time means the moment of the change; a repeated one means its first pass.
 */
public final class Zone {
  private static final long FIRST_TABLED = 0;
  private static final long LAST_TABLED = 130 * 365 * Millis.DAY;
  private static final int BUCKET_BITS = 32;

  public static final Zone UTC = new Zone(ZoneOffset.UTC);

  /** The next change of the clocks, and the offsets on both sides of it. */
  private record Change(long instant, long before, long after) {
    /** The first wall-clock time to which the later offset applies. */
    long wallAfter() {
      return instant + Math.max(before, after);
    }
  }

  private final ZoneId id;
  private final ZoneRules rules;
  private final Change[] changes;
  private final int[] firstChangeOfBucket;

  private Zone(ZoneId id) {
    this.id = id;
    this.rules = id.getRules();
    List<Change> tabled = new ArrayList<>();
    for (long at = FIRST_TABLED - Millis.DAY; at <= LAST_TABLED + Millis.DAY; ) {
      Change change = lookUpChangeAfter(at);
      tabled.add(change);
      at = change.instant();
    }
    changes = tabled.toArray(Change[]::new);
    firstChangeOfBucket = new int[(int) (LAST_TABLED >> BUCKET_BITS) + 1];
    for (int bucket = 0, change = 0; bucket < firstChangeOfBucket.length; bucket++) {
      while (changes[change].instant() <= (long) bucket << BUCKET_BITS) {
        change++;
      }
      firstChangeOfBucket[bucket] = change;
    }
  }

  public static Zone of(ZoneId id) {
    return new Zone(id);
  }

  public ZoneId id() {
    return id;
  }

  public long toInstant(long wall) {
    Change change = changeAfterWall(wall);
    return Math.min(wall - change.before(), change.instant());
  }

  /** The instant of a date (its midnight) or date-time; one with an offset ignores this zone. */
  public long instantOfStamp(long stamp) {
    long wall = Stamps.wall(stamp);
    return Stamps.hasOffset(stamp)
        ? wall - Stamps.offsetMinutes(stamp) * Millis.MINUTE
        : toInstant(wall);
  }

  /** The stamp that shows this zone's clock and still names the instant exactly. */
  public long stampOf(long instant) {
    int offsetMinutes = (int) (changeAfter(instant).before() / Millis.MINUTE);
    return Stamps.dateTime(instant + offsetMinutes * Millis.MINUTE, offsetMinutes);
  }

  public long toWall(long instant) {
    return instant + changeAfter(instant).before();
  }

  public int dayOf(long instant) {
    return Millis.dayOf(toWall(instant));
  }

  public long startOf(int day) {
    return toInstant(day * Millis.DAY);
  }

  /** The offset that holds between two wall-clock times, or {@link Millis#NONE} if it changes. */
  public long steadyOffset(long fromWall, long toWall) {
    Change change = changeAfterWall(fromWall);
    return toWall - change.before() < change.instant() ? change.before() : Millis.NONE;
  }

  private Change changeAfterWall(long wall) {
    Change change = changeAfter(wall - Millis.DAY);
    while (change.wallAfter() <= wall) {
      change = changeAfter(change.instant());
    }
    return change;
  }

  private Change changeAfter(long instant) {
    if (instant < FIRST_TABLED || instant > LAST_TABLED) {
      return lookUpChangeAfter(instant);
    }
    int index = firstChangeOfBucket[(int) (instant >> BUCKET_BITS)];
    while (changes[index].instant() <= instant) {
      index++;
    }
    return changes[index];
  }

  private Change lookUpChangeAfter(long millis) {
    Instant instant = Instant.ofEpochMilli(millis);
    long before = rules.getOffset(instant).getTotalSeconds() * Millis.SECOND;
    ZoneOffsetTransition next = rules.nextTransition(instant);
    return next == null
        ? new Change(Long.MAX_VALUE / 2, before, before)
        : new Change(
            next.toEpochSecond() * Millis.SECOND,
            before,
            next.getOffsetAfter().getTotalSeconds() * Millis.SECOND);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Zone zone && id.equals(zone.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }
}
