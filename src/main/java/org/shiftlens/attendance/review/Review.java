package org.shiftlens.attendance.review;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.totals.CorrectionLog;

/**
 * Where a clerk stands in the queue: the finding in hand, those chosen with it, and those skipped.
 * It changes no figure, and keeps its place from one result to the next.
 */
public final class Review {
  private final BitSet chosen = new BitSet();
  private final LongSet skipped = new LongOpenHashSet();
  private OpenFindings queue;
  private int position;
  private int anchor;

  public Review(OpenFindings queue) {
    this.queue = queue;
    goTo(0);
  }

  public OpenFindings queue() {
    return queue;
  }

  /** The index of the finding in hand; -1 if there is none. */
  public int position() {
    return position;
  }

  public Optional<OpenFinding> current() {
    return position < 0 ? Optional.empty() : Optional.of(queue.get(position));
  }

  /** Those that a fix would be applied to. */
  public List<OpenFinding> chosen() {
    return chosen.stream().mapToObj(queue::get).toList();
  }

  public int chosenCount() {
    return chosen.cardinality();
  }

  public boolean isChosen(int index) {
    return chosen.get(index);
  }

  public boolean isSkipped(int index) {
    return skipped.contains(queue.key(index));
  }

  public int skippedCount() {
    return (int) skipped.longStream().filter(queue::has).count();
  }

  /** Chooses just that one, or the nearest that there is. */
  public void goTo(int index) {
    anchor = clamped(index);
    extendTo(index);
  }

  /** Goes to a person's first finding on that day, and tells whether there is one. */
  public boolean goToDay(int person, int day) {
    int index = queue.firstFrom(OpenFinding.key(person, day, 0));
    boolean found = index < queue.firstFrom(OpenFinding.key(person, day + 1, 0));
    if (found) {
      goTo(index);
    }
    return found;
  }

  /** Chooses all from where the choice began. */
  public void extendTo(int index) {
    position = clamped(index);
    chosen.clear();
    if (position >= 0) {
      chosen.set(Math.min(anchor, position), Math.max(anchor, position) + 1);
    }
  }

  /** Adds one to the choice, or takes it out unless it is the last. */
  public void toggle(int index) {
    if (!chosen.get(index) || chosenCount() > 1) {
      chosen.flip(index);
    }
    position = chosen.get(index) ? index : chosen.nextSetBit(0);
    anchor = position;
  }

  public void chooseAll() {
    chosen.set(0, queue.size());
  }

  /** Leaves the chosen ones open. They do not come up again until all others are settled. */
  public void skip() {
    chosen.stream().mapToLong(queue::key).forEach(skipped::add);
    goOnFrom(chosen.length() % Math.max(1, queue.size()));
  }

  /**
   * Takes the next result's queue. An undone step brings its day back, a finding that a fix has
   * uncovered comes first, and else the next one follows.
   */
  public void follow(OpenFindings next) {
    OpenFindings before = queue;
    OpenFinding held = current().orElse(null);
    queue = next;
    if (!next.days().people().equals(before.days().people())) {
      // People are known by their numbers, which now mean others.
      skipped.clear();
      goTo(0);
      return;
    }
    int back =
        takenBack(before)
            .flatMap(row -> newOn(before.days().person(row), before.days().day(row), before))
            .orElse(-1);
    if (back >= 0 || held == null) {
      goTo(back);
    } else if (next.has(held.key())) {
      goTo(next.firstFrom(held.key()));
    } else {
      goOnFrom(newOn(held.person(), held.day(), before).orElse(next.firstFrom(held.key())));
    }
  }

  /** The earlier result's day of the first correction that is there no more. */
  private Optional<Integer> takenBack(OpenFindings before) {
    Set<Correction> kept =
        queue.listings().corrections().entries().stream()
            .map(CorrectionLog.Entry::correction)
            .collect(Collectors.toSet());
    return before.listings().corrections().entries().stream()
        .filter(entry -> entry.dayRow() >= 0 && !kept.contains(entry.correction()))
        .map(CorrectionLog.Entry::dayRow)
        .findFirst();
  }

  private Optional<Integer> newOn(int person, int day, OpenFindings before) {
    return IntStream.range(
            queue.firstFrom(OpenFinding.key(person, day, 0)),
            queue.firstFrom(OpenFinding.key(person, day + 1, 0)))
        .filter(index -> !before.has(queue.key(index)))
        .boxed()
        .findFirst();
  }

  /** Goes round to the next that was not skipped, if there is any. */
  private void goOnFrom(int index) {
    goTo(
        IntStream.range(0, queue.size())
            .map(step -> (index + step) % queue.size())
            .filter(each -> !isSkipped(each))
            .findFirst()
            .orElse(index));
  }

  private int clamped(int index) {
    return Math.min(queue.size() - 1, Math.max(0, index));
  }
}
