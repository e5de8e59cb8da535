package org.shiftlens.work;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the costly steps of one run for the next, so that a changed setting redoes only what
 * depends on it. A step that a whole run did not ask for is let go.
 */
public final class Memo {
  /** A step is a record of everything that its value depends on. */
  public interface Step<T> {
    T compute(Progress progress);
  }

  private Map<Step<?>, Object> previous = new HashMap<>();
  private Map<Step<?>, Object> current = new HashMap<>();

  public synchronized void startRun() {
    if (!current.isEmpty()) {
      previous = current;
      current = new HashMap<>();
    }
  }

  @SuppressWarnings("unchecked") // Only a Step<T> files a value under itself.
  public <T> T get(Step<T> step, Progress progress) {
    Object known = find(step);
    T value = known != null ? (T) known : step.compute(progress);
    keep(step, value);
    return value;
  }

  private synchronized @Nullable Object find(Step<?> step) {
    return current.getOrDefault(step, previous.get(step));
  }

  private synchronized void keep(Step<?> step, Object value) {
    current.put(step, value);
  }
}
