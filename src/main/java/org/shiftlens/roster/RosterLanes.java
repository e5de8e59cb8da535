package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.shiftlens.table.Table;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.Track;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The timeline's lanes: each person's current roster above the proposed one, or else above their
 * records.
 */
record RosterLanes(Scores scores, List<Lane> lanes) {
  /** The step that makes them. After an edit, the others' lanes stay. */
  record Build(Scores scores) implements Memo.Revisable<RosterLanes> {
    @Override
    public RosterLanes compute(Progress progress) {
      return revise(new RosterLanes(scores, List.of()), progress);
    }

    @Override
    public RosterLanes revise(RosterLanes earlier, Progress progress) {
      Version lower = lowerOf(scores);
      boolean alike =
          !earlier.lanes.isEmpty()
              && earlier.scores.rosters().equals(scores.rosters())
              && lowerOf(earlier.scores) == lower;
      int people = scores.rosters().members().size();
      List<Lane> lanes = new ArrayList<>();
      for (int person = 0; person < people; person++) {
        progress.report((double) person / people);
        boolean same =
            alike && earlier.scores.score(lower, person).equals(scores.score(lower, person));
        lanes.add(same ? earlier.lanes.get(person) : lane(person, lower));
      }
      return new RosterLanes(scores, lanes);
    }

    private Lane lane(int person, Version lower) {
      SpanList before = scores.score(Version.CURRENT, person).work();
      SpanList after = scores.score(lower, person).work();
      Spans was = before.union();
      Spans is = after.union();
      return new Lane(
          scores.rosters().members().get(person).name(),
          "",
          barsOf(before),
          scores.has(lower) ? barsOf(after) : Bars.NONE,
          scores.has(lower)
              ? Map.of(
                  Shade.KEPT,
                  was.intersection(is),
                  Shade.REMOVED,
                  was.minus(is),
                  Shade.ADDED,
                  is.minus(was))
              : Map.of(),
          Bars.NONE);
    }
  }

  Timeline timeline(TimelineLink link) {
    Rosters rosters = scores.rosters();
    Table none = new Table.Builder("").build();
    return new Timeline(
        rosters.zone(),
        String.join(" · ", rosters.workforce().people().headers()),
        new Track(Track.Kind.CURRENT, none),
        new Track(
            lowerOf(scores) == Version.WORKED ? Track.Kind.WORKED : Track.Kind.PROPOSED, none),
        List.of(Shade.KEPT, Shade.REMOVED, Shade.ADDED),
        lanes,
        rosters.workforce().sheet().schedule().holidays(),
        rosters.period(),
        link);
  }

  private static Version lowerOf(Scores scores) {
    return scores.has(Version.WORKED) && !scores.has(Version.PROPOSED)
        ? Version.WORKED
        : Version.PROPOSED;
  }

  private static Bars barsOf(SpanList work) {
    int[] rows = new int[work.size()];
    Arrays.fill(rows, -1);
    return new Bars(work.index(), rows);
  }
}
