package org.shiftlens.attendance.cover;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.shiftlens.time.SpanList;

/**
 * A number of people in each group, held as its steps so that one person's time can be taken out
 * again.
 */
public final class Heads {
  private final Long2IntOpenHashMap[] steps;

  public Heads(int groups) {
    steps = new Long2IntOpenHashMap[groups];
    Arrays.setAll(steps, group -> new Long2IntOpenHashMap());
  }

  public Heads copy() {
    Heads copy = new Heads(steps.length);
    Arrays.setAll(copy.steps, group -> steps[group].clone());
    return copy;
  }

  public void add(int group, long from, long to, int count) {
    if (from < to) {
      steps[group].addTo(from, count);
      steps[group].addTo(to, -count);
    }
  }

  /** One person's spans, which share no time and are tagged with their groups. */
  public void add(SpanList spans, int count) {
    for (int i = 0; i < spans.size(); i++) {
      add(spans.tag(i), spans.from(i), spans.to(i), count);
    }
  }

  LongStream changes(int group) {
    return steps[group].keySet().longStream().filter(instant -> step(group, instant) != 0);
  }

  int step(int group, long instant) {
    return steps[group].get(instant);
  }
}
