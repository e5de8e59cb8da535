package org.shiftlens.io.write;

import java.nio.file.Path;

/** Where the bytes of a file go. */
@FunctionalInterface
public interface Target {
  /** Every failure to write is a {@link Refusal}. */
  void fill(AtomicFile.Content content);

  /** It gets all of the content, or stays as it was. */
  static Target file(Path file) {
    return content -> AtomicFile.write(file, content);
  }
}
