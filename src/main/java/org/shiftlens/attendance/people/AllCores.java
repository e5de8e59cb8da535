package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** Work that costs much for each of many people. */
public final class AllCores {
  private AllCores() {}

  /** The results in order of their indexes, though they are worked out in no set order. */
  public static <T> List<T> map(int count, Progress progress, IntFunction<T> work) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    Chunks.ofGroups(count)
        .run(
            progress,
            (chunk, first, end) -> {
              for (int index = first; index < end; index++) {
                results.set(index, work.apply(index));
              }
            });
    return results;
  }
}
