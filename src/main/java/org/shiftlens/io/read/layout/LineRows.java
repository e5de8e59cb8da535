package org.shiftlens.io.read.layout;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Batches;
import org.shiftlens.io.read.RowList;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayCell.Clock;
import org.shiftlens.table.Origins;
import org.shiftlens.table.Place;
import org.shiftlens.table.SuppliedHeader;

/**
 * Makes the rows of an unfolded table as they are asked for: one for each pair of times, or, where
 * cells hold a clock's punches that do not pair by themselves, one for each punch.
 */
final class LineRows implements Batches {
  /** A longer pair of punches may be the rest between two nights. */
  private static final int LONGEST_PAIR = 13 * 60;

  /** A shorter one may be a punch and its repeat. */
  private static final int SHORTEST_PAIR = 6;

  private static final int AFTERNOON = 13 * 60;

  private final List<Unfolded.Line> lines;
  private final Readings readings;
  private final boolean log;
  private final int width;
  private final int[] columns = new int[SuppliedHeader.values().length];
  private final Origins.Builder origins = new Origins.Builder();
  private final Set<String> dates = new HashSet<>();
  private int next;
  private int rowCount;
  private double minutes;

  LineRows(Unfolded table, List<Unfolded.Line> lines, Place source) {
    this.lines = lines;
    origins.explainedBy(table.spelledCodes()).startRun(0, source);
    Set<DayCell> days = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<SuppliedHeader> needed = EnumSet.noneOf(SuppliedHeader.class);
    boolean listed = false;
    for (Unfolded.Line line : lines) {
      listed |= line.day() == null;
      if (!line.date().isEmpty()) {
        needed.add(SuppliedHeader.DATE);
      }
      if (line.day() != null) {
        days.add(line.day());
      }
    }
    readings = table.readingsOf(days);
    List<DayCell> meant = days.stream().map(readings::of).toList();
    log =
        !listed
            && meant.stream()
                .allMatch(day -> day instanceof DayCell.Punches || day instanceof DayCell.Empty)
            && !meant.stream().allMatch(LineRows::pairsByItself);
    if (lines.isEmpty() || !days.isEmpty()) {
      needed.addAll(
          log
              ? List.of(SuppliedHeader.DATE, SuppliedHeader.TIME)
              : List.of(SuppliedHeader.DATE, SuppliedHeader.FROM, SuppliedHeader.TO));
    }
    meant.forEach(day -> furtherCells(day, (header, text) -> needed.add(header)));
    needed.forEach(header -> columns[header.ordinal()] = table.column(header));
    width = table.names().size();
  }

  @Override
  public Rows.@Nullable Batch next() {
    RowList batch = new RowList();
    while (next < lines.size() && !batch.isFull()) {
      Unfolded.Line line = lines.get(next++);
      DayCell day = readings.of(Objects.requireNonNullElse(line.day(), DayCell.Empty.DAY));
      minutes += day.minutes();
      dates.add(line.date());
      if (log) {
        addPunches(batch, line, day.times());
      } else {
        addPairs(batch, line, day);
      }
    }
    return batch.isEmpty() ? null : batch;
  }

  @Override
  public double share() {
    return lines.isEmpty() ? 1 : (double) next / lines.size();
  }

  Origins origins() {
    return origins.build();
  }

  Set<String> dates() {
    return dates;
  }

  double minutes() {
    return minutes;
  }

  private void addPairs(RowList batch, Unfolded.Line line, DayCell day) {
    List<Clock> times = day.times();
    for (int first = 0; first == 0 || first < times.size(); first += 2) {
      String[] cells = addRow(batch, line, line.date());
      set(cells, SuppliedHeader.FROM, first < times.size() ? times.get(first).text() : "");
      set(cells, SuppliedHeader.TO, first + 1 < times.size() ? times.get(first + 1).text() : "");
      if (first == 0) {
        furtherCells(day, (header, text) -> set(cells, header, text));
      }
    }
  }

  /** A punch that is earlier than an evening's before it is the next day's. */
  private void addPunches(RowList batch, Unfolded.Line line, List<Clock> times) {
    String date = line.date();
    for (int at = 0; at < times.size(); at++) {
      int before = at == 0 ? 0 : times.get(at - 1).minutes();
      LocalDate own =
          before >= AFTERNOON && times.get(at).minutes() < before ? Dates.unambiguous(date) : null;
      date = own == null ? date : own.plusDays(1).toString();
      set(addRow(batch, line, date), SuppliedHeader.TIME, times.get(at).text());
    }
  }

  private String[] addRow(RowList batch, Unfolded.Line line, String date) {
    String[] cells = Arrays.copyOf(line.cells(), width);
    Arrays.fill(cells, line.cells().length, width, "");
    set(cells, SuppliedHeader.DATE, date);
    batch.add(batch.rowCount(), cells);
    origins.add(rowCount++, line.trail(), line.row(), line.column());
    return cells;
  }

  private void set(String[] cells, SuppliedHeader header, String text) {
    if (!text.isEmpty()) {
      cells[columns[header.ordinal()]] = text;
    }
  }

  /** What a day has besides its times. */
  private static void furtherCells(DayCell day, BiConsumer<SuppliedHeader, String> cells) {
    if (day instanceof DayCell.Hours hours) {
      cells.accept(SuppliedHeader.HOURS, hours.text());
    } else if (day instanceof DayCell.Code code) {
      cells.accept(SuppliedHeader.CODE, code.code());
      if (code.share() < 1) {
        cells.accept(SuppliedHeader.DAYS, Double.toString(code.share()));
      }
    } else if (day instanceof DayCell.Pairs pairs) {
      if (!pairs.unpaid().isEmpty()) {
        cells.accept(SuppliedHeader.BREAK, pairs.unpaid());
      }
      if (!pairs.note().isEmpty()) {
        cells.accept(SuppliedHeader.NOTE, pairs.note());
      }
    }
  }

  private static boolean pairsByItself(DayCell day) {
    List<Clock> times = day.times();
    return times.size() % 2 == 0
        && IntStream.range(0, times.size() / 2)
            .allMatch(
                pair -> {
                  int from = times.get(2 * pair).minutes();
                  int to = times.get(2 * pair + 1).minutes();
                  return to < from || (to - from >= SHORTEST_PAIR && to - from <= LONGEST_PAIR);
                });
  }
}
