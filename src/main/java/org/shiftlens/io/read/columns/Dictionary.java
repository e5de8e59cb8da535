package org.shiftlens.io.read.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Numbers the distinct texts of a column, for any number of threads. The empty text is 0. */
final class Dictionary {
  private final Map<String, Integer> codes = new ConcurrentHashMap<>(Map.of("", 0));
  private final List<String> texts = new ArrayList<>(List.of(""));

  int codeOf(String text) {
    Integer code = codes.get(text);
    return code != null ? code : codes.computeIfAbsent(text, this::add);
  }

  synchronized String text(int code) {
    return texts.get(code);
  }

  synchronized int size() {
    return texts.size();
  }

  /** Frees the memory that only further calls of {@link #codeOf} would need. */
  void close() {
    codes.clear();
  }

  private synchronized int add(String text) {
    texts.add(text);
    return texts.size() - 1;
  }
}
