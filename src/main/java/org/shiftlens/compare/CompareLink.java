package org.shiftlens.compare;

import java.util.Optional;
import java.util.OptionalInt;
import org.shiftlens.records.Timesheet;
import org.shiftlens.timeline.TimelineLink;

/** Ties the pieces of a result to the lanes. */
record CompareLink(Timesheet sheet, Pieces pieces, CompareLanes lanes) implements TimelineLink {
  @Override
  public Optional<Spot> spotOf(int piece) {
    if (piece >= pieces.size()) {
      return Optional.empty();
    }
    return Optional.of(new Spot(laneOf(piece), pieces.from()[piece], pieces.to()[piece]));
  }

  /** The piece of that lane and shade that shares most time with the hit. */
  @Override
  public OptionalInt rowOf(Hit hit) {
    int best = -1;
    long bestShared = 0;
    for (int piece = 0; piece < pieces.size(); piece++) {
      long shared =
          Math.min(pieces.to()[piece], hit.spot().to())
              - Math.max(pieces.from()[piece], hit.spot().from());
      if (shared > bestShared
          && belongsTo(piece, hit)
          && (hit.shade() == null || hit.shade() == pieces.relation(piece).shade)) {
        best = piece;
        bestShared = shared;
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
  }

  private boolean belongsTo(int piece, Hit hit) {
    int record = pieces.records()[piece];
    return record >= 0
        ? lanes.laneOfRecord()[record] == hit.spot().lane()
            && (hit.lowerRow() < 0 || hit.lowerRow() == record)
        : pieces.scheduleRows()[piece] == hit.upperRow();
  }

  private int laneOf(int piece) {
    int record = pieces.records()[piece];
    if (record >= 0) {
      return lanes.laneOfRecord()[record];
    }
    int group = sheet.identifiers().groups(Timesheet.SCHEDULE)[pieces.scheduleRows()[piece]];
    return lanes.laneOfGroup()[group];
  }
}
