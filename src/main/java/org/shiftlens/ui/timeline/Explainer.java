package org.shiftlens.ui.timeline;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.Flex;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.Flexitime;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink.Spot;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneLayout;
import org.shiftlens.timeline.layout.Pick;
import org.shiftlens.timeline.layout.Side;
import org.shiftlens.timeline.layout.Stacking;
import org.shiftlens.timeline.paint.AxisPainter;
import org.shiftlens.timeline.paint.Legend;
import org.shiftlens.ui.support.Services;

/** Puts into words what lies at a point of a frame, down to the rows of the source files. */
record Explainer(Frame frame, Services services) {
  private static final Texts TEXTS = Texts.of(Explainer.class);
  private static final int MOST_CELLS = 12;
  private static final int MOST_LETTERS = 60;

  Optional<Explanation> at(double x, double y) {
    Timeline timeline = frame.chart().timeline();
    if (x < Frame.LABELS) {
      int place = frame.placeAt(y);
      return place < 0 ? Optional.empty() : Optional.of(ofLane(frame.order().lane(place)));
    }
    long instant = frame.scale().instantAt(x - Frame.LABELS);
    int day = timeline.zone().dayOf(instant);
    Coverage coverage = frame.coverage();
    if (y < Frame.AXIS) {
      return Optional.of(
          Explanation.of(
              date(instant),
              timeline.holidays().contains(day)
                  ? AxisPainter.holidayName(timeline.holidays(), day)
                  : ""));
    }
    if (y >= frame.lanesBottom() && coverage != null) {
      long minute = instant - Math.floorMod(instant, Millis.MINUTE);
      return Optional.of(
          Explanation.of(
              TEXTS.get(
                  "card.coverage", coverage.present().at(minute), coverage.planned().at(minute)),
              when(minute, minute),
              timeline.laneTitle().isEmpty()
                  ? ""
                  : TEXTS.get("card.coverage.counted", timeline.laneTitle())));
    }
    return frame.pickAt(x, y).map(this::of);
  }

  Explanation of(Pick pick) {
    Spot spot = pick.spot();
    Lane lane = frame.chart().lane(spot.lane()).lane();
    List<String> lines =
        new ArrayList<>(List.of(shorten(lane.name()) + " · " + when(spot.from(), spot.to())));
    List<Explanation.Source> sources = new ArrayList<>();
    if (pick.isBadRecord()) {
      lines.add(TEXTS.get("card.badRecord"));
      addSource(sources, Legend.badRecord(), Side.LOWER, lane.badRecords(), pick.bar(), spot);
      return new Explanation(null, Legend.badRecord(), lines, sources);
    }
    Shade shade = pick.shade();
    if (pick.bar() < 0 && shade == Shade.MISSING) {
      explainGap(spot, lane, sources);
      if (sources.isEmpty() && lane.flexitime().isEmpty()) {
        lines.add(TEXTS.get("card.noRecord"));
      }
    }
    int planned = pick.barOn(Side.UPPER, frame.chart());
    Flex flex = flexOf(lane, planned);
    if (flex != null) {
      lines.add(
          TEXTS.get(
              flex.hasCore()
                  ? "card.targetAndCore"
                  : flex.framed() ? "card.target" : "card.targetAnyTime",
              services.hours(flex.target()),
              times(flex.coreFrom(), flex.coreTo())));
      if (pick.side() == Side.UPPER && !flex.framed()) {
        lines.set(0, shorten(lane.name()) + " · " + date(spot.from()));
        return new Explanation(null, Flexitime.Part.TARGET.label(), lines, sources);
      }
    }
    addBar(sources, pick.side(), pick.bar(), spot);
    if (pick.side() == Side.LOWER) {
      addBar(sources, Side.UPPER, planned, spot);
    }
    Stacking stacking = frame.chart().lane(spot.lane()).stacking(pick.side());
    if (pick.bar() >= 0 && stacking.levelOf(pick.bar()) == Stacking.MOST_LEVELS - 1) {
      long others = stacking.bars().spans().find(pick.at(), pick.at() + 1).count() - 1;
      if (others > 0) {
        lines.add(TEXTS.get("card.others", others));
      }
    }
    String what = shade != null ? shade.label() : labelOf(pick.side(), lane, pick.bar());
    String title =
        spot.from() == spot.to()
            ? what
            : TEXTS.get("card.title", what, services.hours(spot.to() - spot.from()));
    return new Explanation(shade, title, lines, sources);
  }

  /** The reasons for a gap are the records on either side of it, or a bad one on its day. */
  private void explainGap(Spot spot, Lane lane, List<Explanation.Source> sources) {
    Zone zone = frame.chart().zone();
    lane.badRecords()
        .spans()
        .find(zone.startOf(zone.dayOf(spot.from())) - 1, spot.to() + 1)
        .findFirst()
        .ifPresent(
            bad ->
                addSource(sources, Legend.badRecord(), Side.LOWER, lane.badRecords(), bad, spot));
    lane.lower()
        .spans()
        .find(spot.from() - 1, spot.to() + 1)
        .limit(2)
        .forEach(bar -> addBar(sources, Side.LOWER, bar, spot));
  }

  private Explanation ofLane(int index) {
    Lane lane = frame.chart().lane(index).lane();
    Shade gap = frame.chart().gapShade();
    String time = services.hours(frame.chart().gapTimeOn(frame.days()).applyAsLong(index));
    return Explanation.of(
        lane.name(),
        lane.detail(),
        gap == null ? "" : TEXTS.get("card.laneTime", gap.label(), frame.daysInWords(), time));
  }

  /** The bar of weekly hours has no times to tell. */
  private void addBar(List<Explanation.Source> sources, Side side, int bar, Spot spot) {
    LaneLayout layout = frame.chart().lane(spot.lane());
    Flex flex = side == Side.UPPER ? flexOf(layout.lane(), bar) : null;
    if (bar >= 0 && (flex == null || flex.framed())) {
      addSource(
          sources,
          labelOf(side, layout.lane(), bar),
          side,
          layout.stacking(side).bars(),
          bar,
          spot);
    }
  }

  private String labelOf(Side side, Lane lane, int bar) {
    return side == Side.UPPER && flexOf(lane, bar) != null
        ? Flexitime.Part.FRAME.label()
        : side.of(frame.chart().timeline()).kind().label();
  }

  private static @Nullable Flex flexOf(Lane lane, int upperBar) {
    return upperBar < 0 ? null : lane.flexitime().ofBar().get(lane.upper().spans().from(upperBar));
  }

  private void addSource(
      List<Explanation.Source> sources, String what, Side side, Bars bars, int bar, Spot spot) {
    long from = bars.spans().from(bar);
    long to = bars.spans().to(bar);
    Zone zone = frame.chart().zone();
    String when = zone.dayOf(from) == zone.dayOf(spot.from()) ? times(from, to) : when(from, to);
    int row = bars.rows()[bar];
    Table table = side.of(frame.chart().timeline()).source();
    sources.add(
        row < 0
            ? new Explanation.Source(what + " " + when, "", null)
            : new Explanation.Source(
                TEXTS.get("card.source", what, when, table.origins().of(row).describe()),
                cells(table, row),
                table.origins().of(row)));
  }

  private String cells(Table table, int row) {
    return IntStream.range(0, table.columnCount())
        .mapToObj(column -> cell(table.name(column), table.cell(row, column)))
        .filter(text -> !text.isEmpty())
        .limit(MOST_CELLS)
        .collect(Collectors.joining(" · "));
  }

  /** A mark such as "x" says nothing without its header. */
  private String cell(String header, Cell cell) {
    String text = shorten(services.show(cell));
    boolean mark = cell instanceof Cell.Flag || (!text.isEmpty() && text.length() <= 3);
    return mark ? TEXTS.get("card.cell", shorten(header), text) : text;
  }

  private static String shorten(String text) {
    String line = text.replace('\n', ' ').strip();
    return line.length() <= MOST_LETTERS ? line : line.substring(0, MOST_LETTERS) + "…";
  }

  private String when(long from, long to) {
    return date(from) + ", " + times(from, to);
  }

  /** The end has a date of its own unless it is the first such time after the start. */
  private String times(long from, long to) {
    if (from == to) {
      return time(from);
    }
    Zone zone = frame.chart().zone();
    boolean plain = zone.toWall(to) - zone.toWall(from) < Millis.DAY;
    return time(from) + " – " + (plain ? "" : date(to) + ", ") + time(to);
  }

  private String time(long instant) {
    return DisplayText.time(Millis.timeOfDay(frame.chart().zone().toWall(instant)));
  }

  private String date(long instant) {
    return LocalDate.ofEpochDay(frame.chart().zone().dayOf(instant))
        .format(DateTimeFormatter.ofPattern(TEXTS.get("card.day"), Language.locale()));
  }
}
