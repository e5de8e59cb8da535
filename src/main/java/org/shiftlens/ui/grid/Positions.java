package org.shiftlens.ui.grid;

import java.util.Objects;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;

/** The items of a grid: consecutive positions, made on demand. */
final class Positions extends ObservableListBase<Integer> {
  private final int first;
  private final int size;

  Positions(int first, int size) {
    this.first = first;
    this.size = size;
  }

  @Override
  public Integer get(int index) {
    return first + Objects.checkIndex(index, size);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int indexOf(@Nullable Object item) {
    return item instanceof Integer position && position >= first && position < first + size
        ? position - first
        : -1;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indexOf(item) >= 0;
  }
}
