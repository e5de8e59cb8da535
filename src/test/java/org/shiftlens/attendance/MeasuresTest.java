package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.Count;
import org.shiftlens.attendance.totals.DayTotals;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

class MeasuresTest {
  private final Office office = Office.planning(Office.DAY).working("4T09:00,4T16:00").during(4, 5);

  @Test
  void everyMeasureHasItsColumnAndItsTotal() {
    Listings listings = office.run().listings();
    Table days = listings.get(ListBy.DAY, Progress.NONE).table();
    Table people = listings.get(ListBy.PERSON, Progress.NONE).table();
    assertThat(Figure.ALL)
        .allSatisfy(
            figure -> assertThat(days.name(days.indexOf(figure))).isEqualTo(figure.label()));
    assertThat(DayTotals.MEASURES)
        .allSatisfy(
            measure ->
                assertThat(people.cell(0, people.indexOf(measure)))
                    .isEqualTo(measure.unit().cell(listings.totals().ofAll(measure))));
    assertThat(listings.totals().ofAll(Figure.MISSING)).isEqualTo(9 * Millis.HOUR);
    assertThat(listings.totals().ofAll(Count.DAYS_LATE)).isEqualTo(1);
  }

  @Test
  void aPersonColumnWithTheHeaderOfAMeasureIsNotTakenForIt() {
    office.records =
        new RecordColumns(
            Tables.refs("Group"),
            Tables.refs("Vacation"),
            SpanColumns.of(Office.ref("From"), Office.ref("To")),
            null);
    office.table(Slot.INPUT, "Vacation,Group,From,To\nAda,A,4T08:00,4T16:00");
    assertThat(office.run().minorColumns()).contains("Vacation (2)").doesNotContain("Vacation");
  }
}
