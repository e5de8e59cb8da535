package org.shiftlens.io.read.excel;

import java.util.Optional;
import org.shiftlens.io.read.Limits;
import org.shiftlens.text.Texts;

/** The limits at which POI gives up on a workbook. Only its messages tell them from damage. */
public enum BookLimit {
  PARTS("MAX_FILE_COUNT", Limits.WORKBOOK_PARTS),
  INFLATION("MIN_INFLATE_RATIO", Limits.WORKBOOK_INFLATION),
  PART_SIZE("MAX_ENTRY_SIZE", (Limits.WORKBOOK_PART_BYTES + 1) >> 30),
  PROTECTED_PART_SIZE("ZipArchiveFakeEntry.setMaxEntrySize", Limits.PROTECTED_PART_BYTES >> 30),
  RECORD_SIZE("maximum length for this record type", 0);

  private final String sign;
  private final long most;

  BookLimit(String sign, long most) {
    this.sign = sign;
    this.most = most;
  }

  /** The limit that a failure, or any of its causes, speaks of. */
  public static Optional<BookLimit> behind(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      for (BookLimit limit : values()) {
        if (String.valueOf(cause.getMessage()).contains(limit.sign)) {
          return Optional.of(limit);
        }
      }
    }
    return Optional.empty();
  }

  public String message(String file) {
    return Texts.of(BookLimit.class).get("BookLimit." + name(), file, most);
  }
}
