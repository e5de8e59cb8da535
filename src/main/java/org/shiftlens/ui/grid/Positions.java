package org.shiftlens.ui.grid;

import java.util.Objects;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;

/** The items of a grid: the numbers from 0 up, made on demand. */
final class Positions extends ObservableListBase<Integer> {
  private final int size;

  Positions(int size) {
    this.size = size;
  }

  @Override
  public Integer get(int index) {
    return Objects.checkIndex(index, size);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int indexOf(@Nullable Object item) {
    return item instanceof Integer position && position >= 0 && position < size ? position : -1;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indexOf(item) >= 0;
  }

  // The table view compares its old items with the new ones, which would visit them all.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return size;
  }
}
