package org.shiftlens.bench;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Keeps asking the JavaFX thread for an answer, and samples its stack while none comes. */
final class HoldWatch {
  private static final long PAUSE_NANOS = 2_000_000;
  private static final int SAMPLE_MILLIS = 20;
  private static final int NOTABLE_MILLIS = 50;
  private static final String OURS = "org.shiftlens.";
  private static final Pattern PHASE =
      Pattern.compile("Scene\\.do\\w+Pass|.*\\.waitForRenderingToComplete");

  /** A wait for the thread. A notable one says what it was spent on. */
  record Hold(double millis, String note) {}

  private static final Hold NONE = new Hold(0, "");

  private final Thread watched = Thread.currentThread();
  private final AtomicReference<Hold> longest = new AtomicReference<>(NONE);

  /** On the JavaFX thread. */
  HoldWatch() {
    Thread watcher = new Thread(this::watch, "hold-watch");
    watcher.setDaemon(true);
    watcher.start();
  }

  /** The longest hold since the last call. */
  Hold take() {
    return longest.getAndSet(NONE);
  }

  private void watch() {
    while (true) {
      Hold hold = ask();
      longest.updateAndGet(old -> hold.millis() > old.millis() ? hold : old);
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  private Hold ask() {
    long computed = computingMillis();
    long collected = collectingMillis();
    long start = System.nanoTime();
    CompletableFuture<Long> answer =
        CompletableFuture.supplyAsync(System::nanoTime, Platform::runLater);
    Map<String, Integer> places = new HashMap<>();
    while (answer.copy().completeOnTimeout(0L, SAMPLE_MILLIS, TimeUnit.MILLISECONDS).join() == 0) {
      places.merge(placeOf(watched.getStackTrace()), 1, Integer::sum);
    }
    double millis = (answer.join() - start) / 1e6;
    if (millis < NOTABLE_MILLIS) {
      return new Hold(millis, "");
    }
    String costs =
        "own CPU %d ms, GC %d ms"
            .formatted(computingMillis() - computed, collectingMillis() - collected);
    return new Hold(
        millis,
        places.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(3)
            .map(place -> place.getValue() + " samples `" + place.getKey() + "`; ")
            .collect(Collectors.joining("", "", costs)));
  }

  /** The innermost two methods of Shiftlens, or else the phase of the pulse. */
  private static String placeOf(StackTraceElement[] stack) {
    List<String> ours =
        Stream.of(stack)
            .filter(frame -> frame.getClassName().startsWith(OURS))
            .filter(frame -> !frame.getClassName().startsWith(OURS + "bench."))
            .map(HoldWatch::nameOf)
            .filter(name -> !name.contains("$$Lambda"))
            .limit(2)
            .toList();
    if (!ours.isEmpty()) {
      return String.join(" < ", ours);
    }
    return Stream.of(stack)
        .map(HoldWatch::nameOf)
        .filter(PHASE.asMatchPredicate())
        .findFirst()
        .orElse(stack.length == 0 ? "" : nameOf(stack[0]));
  }

  private static String nameOf(StackTraceElement frame) {
    String type = frame.getClassName();
    return type.substring(type.lastIndexOf('.') + 1) + "." + frame.getMethodName();
  }

  private long computingMillis() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(watched.getId()) / 1_000_000;
  }

  private static long collectingMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
