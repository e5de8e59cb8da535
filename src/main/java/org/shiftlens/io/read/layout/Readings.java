package org.shiftlens.io.read.layout;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;

/** What cells mean once the whole source is known: its legends, its clock and its numbers. */
final class Readings {

  private final CodeLegend legend;

  /** Whether no number passes 3: they are then marks or the numbers of shifts, and no hours. */
  private final boolean marks;

  private final IdentityHashMap<DayCell, DayCell> ofWritten = new IdentityHashMap<>();

  /**
   * @param days every distinct one that a line has
   * @param written by their text, those of them that one cell holds
   */
  Readings(
      Set<DayCell> days, Map<String, DayCell> written, CodeLegend legend, boolean statesHours) {
    this.legend = legend;
    this.marks =
        !statesHours
            && days.stream()
                .allMatch(
                    day ->
                        !(day instanceof DayCell.Hours hours)
                            || hours.text().matches("0\\.\\d+|[1-3]"));
    boolean onDial =
        written.entrySet().stream()
            .anyMatch(cell -> days.contains(cell.getValue()) && DayText.isOnDial(cell.getKey()));
    written.forEach(
        (text, day) -> ofWritten.put(day, lookUp(onDial ? DayText.read(text, true) : day)));
  }

  DayCell of(DayCell written) {
    DayCell known = ofWritten.get(written);
    return known != null ? known : written instanceof DayCell.Code ? lookUp(written) : written;
  }

  /** Half a shift does not say which half, and stays a code to be asked about. */
  private DayCell lookUp(DayCell day) {
    if (day instanceof DayCell.Hours hours) {
      DayCell meaning = legend.of(hours.text());
      double number = hours.minutes() / 60;
      return meaning != null
          ? meaning
          : !marks
              ? day
              : number < 1
                  ? lookUp(new DayCell.Code("1", number))
                  : new DayCell.Code(hours.text(), 1);
    }
    if (!(day instanceof DayCell.Code code)) {
      return day;
    }
    DayCell meaning = legend.of(code.code());
    if (meaning instanceof DayCell.Code word) {
      return new DayCell.Code(word.code(), Math.min(code.share(), word.share()));
    }
    return meaning == null
        ? day
        : code.share() < 1 ? new DayCell.Code(code.code() + "/2", 1) : meaning;
  }
}
