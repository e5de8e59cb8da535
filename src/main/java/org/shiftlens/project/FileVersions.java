package org.shiftlens.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/** The sizes and change times of a source's files, to notice when they change. */
public record FileVersions(List<Long> marks) {
  private static final long GONE = -1;

  /** Asks the file system, which may be slow. */
  public static FileVersions of(Source source) {
    List<Long> marks = new ArrayList<>();
    for (Path file : source.files()) {
      try {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        marks.addAll(List.of(attributes.size(), attributes.lastModifiedTime().toMillis()));
      } catch (IOException e) {
        marks.add(GONE);
      }
    }
    return new FileVersions(marks);
  }

  public boolean anyGone() {
    return marks.contains(GONE);
  }
}
