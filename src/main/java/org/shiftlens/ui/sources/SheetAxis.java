package org.shiftlens.ui.sources;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Which rows, or which columns, of a sheet are in view. They count from 1. */
final class SheetAxis {
  private static final int MOST_PINNED = 2;

  private final int count;
  private final IntToDoubleFunction sizes;
  private List<Integer> pinned = List.of();
  private int first = 1;
  private double room;

  SheetAxis(int count, IntToDoubleFunction sizes) {
    this.count = Math.max(1, count);
    this.sizes = sizes;
  }

  double sizeOf(int index) {
    return sizes.applyAsDouble(index);
  }

  int first() {
    return first;
  }

  /** The nearest that exists. */
  int clamp(int index) {
    return Math.max(1, Math.min(count, index));
  }

  void resize(double pixels) {
    room = pixels;
    scrollTo(first);
  }

  void scrollTo(int index) {
    first = Math.min(clamp(index), lastFirst());
  }

  /** The first in view when scrolled to the end. */
  int lastFirst() {
    return firstThatShows(count);
  }

  /** Of these, the lowest stay in view when scrolled past, as Excel's frozen panes do. */
  void pin(IntStream indexes) {
    pinned = indexes.distinct().sorted().limit(MOST_PINNED).boxed().toList();
  }

  /** Scrolls as little as it takes. */
  void reveal(int index) {
    scrollTo(Math.max(Math.min(first, index), firstThatShows(clamp(index))));
  }

  /** The last may be cut off. A small sheet goes on with empty lines. */
  List<Integer> inView() {
    List<Integer> shown = new ArrayList<>(pinned.stream().filter(index -> index < first).toList());
    double used = pinnedBefore(first);
    for (int index = first; used < room; index++) {
      shown.add(index);
      used += sizeOf(index);
    }
    return shown;
  }

  private int firstThatShows(int last) {
    int from = last;
    double used = sizeOf(last);
    while (from > 1 && used + sizeOf(from - 1) + pinnedBefore(from - 1) <= room) {
      used += sizeOf(--from);
    }
    return from;
  }

  private double pinnedBefore(int index) {
    return pinned.stream().filter(pin -> pin < index).mapToDouble(this::sizeOf).sum();
  }
}
