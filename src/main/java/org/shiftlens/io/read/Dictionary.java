package org.shiftlens.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Numbers the distinct texts of a column, for any number of threads. The empty text is 0. */
final class Dictionary {
  private final Map<String, Integer> codes = new ConcurrentHashMap<>();
  private final List<String> texts = new ArrayList<>();

  Dictionary() {
    add("");
  }

  int codeOf(String text) {
    Integer code = codes.get(text);
    return code != null ? code : add(text);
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
    Integer known = codes.putIfAbsent(text, texts.size());
    if (known != null) {
      return known;
    }
    texts.add(text);
    return texts.size() - 1;
  }
}
