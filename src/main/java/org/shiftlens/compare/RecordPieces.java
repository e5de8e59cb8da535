package org.shiftlens.compare;

import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** The five results that take each record by itself. */
final class RecordPieces {
  /** A piece's tag is its schedule row, then its relation in the lowest bits. */
  private static final int RELATION_BITS = 2;

  private static final int RECORDS_A_BLOCK = 1 << 12;

  private final Timesheet sheet;
  private final boolean firstOnly;
  private final boolean listsOverlapping;
  private final boolean listsMissing;
  private final boolean listsNotIncluded;
  private final Occurrences occurrences;
  private final Spans planned = new Spans();
  private final SpanList found = new SpanList();
  private final SpanConsumer notIncluded = (from, to) -> add(from, to, -1, Relation.NOT_INCLUDED);

  private RecordPieces(Timesheet sheet, CompareResult result) {

    this.sheet = sheet;
    this.firstOnly = result == CompareResult.OVERLAP_FIRST;
    this.listsOverlapping = result.lists(Relation.OVERLAPPING);
    this.listsMissing = result.lists(Relation.MISSING);
    this.listsNotIncluded = result.lists(Relation.NOT_INCLUDED);
    this.occurrences = new Occurrences(sheet.schedule());
  }

  static Pieces of(Timesheet sheet, CompareResult result, Progress progress) {
    return PieceBlock.join(
        new Chunks(sheet.records().count(), RECORDS_A_BLOCK),
        result,
        (first, end, most) ->
            new RecordPieces(sheet, result)
                .fill(first, end, new PieceList(result, end - first, most)),
        progress);
  }

  private PieceList fill(int first, int end, PieceList block) {
    for (int record = first; record < end; record++) {
      find(record);
      found.sort();
      for (int i = 0; i < found.size(); i++) {
        int tag = found.tag(i);
        block.add(
            record,
            tag >> RELATION_BITS,
            found.from(i),
            found.to(i),
            tag & ((1 << RELATION_BITS) - 1));
      }
    }
    return block;
  }

  private void find(int record) {
    found.clear();
    if (!sheet.records().isGood(record)) {
      return;
    }
    long from = sheet.records().from()[record];
    long to = sheet.records().to()[record];
    int group = sheet.groups()[record];
    if (listsMissing) {
      occurrences.overlappingOrOfItsDay(group, from, to);
    } else {
      occurrences.overlapping(group, from, to);
    }
    planned.clear();
    for (int i = 0; i < occurrences.size(); i++) {
      cut(i, Math.max(from, occurrences.from(i)), Math.min(to, occurrences.to(i)));
    }
    if (listsNotIncluded) {
      planned.uncovered(from, to, notIncluded);
    }
  }

  /**
   * Cuts an occurrence at its overlap with the record, which may be empty. Of flexitime, only core
   * time can be missing.
   */
  private void cut(int occurrence, long overlapFrom, long overlapTo) {
    long from = listsMissing ? occurrences.dueFrom(occurrence) : 0;
    long to = listsMissing ? occurrences.dueTo(occurrence) : 0;
    int row = occurrences.row(occurrence);
    boolean overlaps = overlapFrom < overlapTo;
    if (listsMissing) {
      add(from, overlaps ? Math.min(to, overlapFrom) : to, row, Relation.MISSING);
    }
    if (listsOverlapping && !(firstOnly && occurrences.repeats(occurrence))) {
      add(overlapFrom, overlapTo, row, Relation.OVERLAPPING);
    }
    if (listsMissing && overlaps) {
      add(Math.max(from, overlapTo), to, row, Relation.MISSING);
    }
    if (listsNotIncluded) {
      planned.add(overlapFrom, overlapTo);
    }
  }

  private void add(long from, long to, int scheduleRow, Relation relation) {
    if (from < to) {
      found.add(from, to, (scheduleRow << RELATION_BITS) | relation.ordinal());
    }
  }
}
