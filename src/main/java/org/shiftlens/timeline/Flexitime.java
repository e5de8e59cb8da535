package org.shiftlens.timeline;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.Flex;
import org.shiftlens.settings.Choice;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/**
 * What the planned bars of a lane with flexitime are made of.
 *
 * @param fixed the bars that are not flexitime
 * @param targets as long as the targets; their place is only a likely one
 * @param ofBar by the start of its bar
 */
public record Flexitime(
    Spans fixed, Spans frames, Spans cores, Spans targets, Map<Long, Flex> ofBar) {
  public static final Flexitime NONE = new Builder().build();

  /** What is drawn of it, in the order of painting. */
  public enum Part implements Choice {
    FRAME,
    CORE,
    TARGET
  }

  public boolean isEmpty() {
    return ofBar.isEmpty();
  }

  public Spans of(Part part) {
    return switch (part) {
      case FRAME -> frames;
      case CORE -> cores;
      case TARGET -> targets;
    };
  }

  /** Gathers one lane's planned bars, in any order. */
  public static final class Builder {
    private final SpanList fixed = new SpanList();
    private final SpanList frames = new SpanList();
    private final SpanList cores = new SpanList();
    private final SpanList targets = new SpanList();
    private final Map<Long, Flex> ofBar = new HashMap<>();

    /** Takes null for a bar of fixed hours. */
    public void addBar(long from, long to, @Nullable Flex flex) {
      if (flex == null) {
        fixed.add(from, to, 0);
        return;
      }
      ofBar.putIfAbsent(from, flex);
      cores.add(flex.coreFrom(), flex.coreTo(), 0);
      frames.add(from, flex.framed() ? to : from, 0);
    }

    public void addTarget(long from, long to) {
      targets.add(from, to, 0);
    }

    /** The time in which one must be there. */
    public Spans required() {
      return fixed.union().union(cores.union());
    }

    public Flexitime build() {
      return new Flexitime(
          ofBar.isEmpty() ? new Spans(0) : fixed.union(),
          frames.union(),
          cores.union(),
          targets.union(),
          ofBar);
    }
  }
}
