package org.shiftlens.work;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the costly steps of one run for the next, so that a changed setting redoes only what
 * depends on it. A step that a whole run did not ask for is let go.
 */
public final class Memo {
  /** A step is a record of everything that its value depends on. */
  public interface Step<T> {
    T compute(Progress progress);

    /**
     * What it works on, which equal steps share and which is compared first. It spares a run the
     * first comparison of two records, which takes Java 20 milliseconds.
     */
    default Object subject() {
      return getClass();
    }
  }

  /** A step that is quicker if it can start from the value that a step of its class had before. */
  public interface Revisable<T> extends Step<T> {
    /** Gives just what {@link #compute} would. */
    T revise(T earlier, Progress progress);
  }

  private record Kept(Step<?> step, Object value) {}

  /** Lists, since a run has few steps, and hashing a record costs milliseconds the first time. */
  private List<Kept> previous = new ArrayList<>();

  private List<Kept> current = new ArrayList<>();

  /** Starts with the steps that this one holds, for runs that must not displace them. */
  public synchronized Memo copy() {
    Memo copy = new Memo();
    copy.previous.addAll(current);
    copy.previous.addAll(previous);
    return copy;
  }

  public synchronized void startRun() {
    if (!current.isEmpty()) {
      previous = current;
      current = new ArrayList<>();
    }
  }

  @SuppressWarnings("unchecked") // Only a Step<T> files a value under itself.
  public <T> T get(Step<T> step, Progress progress) {
    Object known = find(step);
    if (known != null) {
      return (T) known;
    }
    if (step instanceof Revisable<T> revisable) {
      Object earlier = earlierOf(step);
      if (earlier != null) {
        return (T) keep(step, revisable.revise((T) earlier, progress));
      }
    }
    return (T) keep(step, step.compute(progress));
  }

  private synchronized @Nullable Object earlierOf(Step<?> step) {
    return previous.stream()
        .filter(kept -> kept.step().getClass() == step.getClass())
        .map(Kept::value)
        .findFirst()
        .orElse(null);
  }

  private synchronized @Nullable Object find(Step<?> step) {
    Object known = valueIn(current, step);
    Object earlier = known == null ? valueIn(previous, step) : null;
    return earlier == null ? known : keep(step, earlier);
  }

  /** Of two threads that work out one step, both get the value of the first to finish. */
  private synchronized Object keep(Step<?> step, Object value) {
    Object known = valueIn(current, step);
    if (known == null) {
      current.add(new Kept(step, value));
    }
    return known == null ? value : known;
  }

  private static @Nullable Object valueIn(List<Kept> steps, Step<?> step) {
    for (Kept kept : steps) {
      if (kept.step().getClass() == step.getClass()
          && kept.step().subject().equals(step.subject())
          && kept.step().equals(step)) {
        return kept.value();
      }
    }
    return null;
  }
}
