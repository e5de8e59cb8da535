package org.shiftlens.io.read.excel;

import org.shiftlens.io.read.Limits;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The limits past which a workbook is refused. */
enum BookLimit {
  PARTS(Limits.WORKBOOK_PARTS),
  INFLATION(Limits.WORKBOOK_INFLATION),
  PART_SIZE((Limits.WORKBOOK_PART_BYTES + 1) >> 30),
  PROTECTED_SIZE(Limits.PROTECTED_BYTES >> 30),
  RECORD_SIZE(0);

  private final long most;

  BookLimit(long most) {
    this.most = most;
  }

  Refusal refusal(String file) {
    return new Refusal(Texts.of(BookLimit.class).get("BookLimit." + name(), file, most));
  }
}
