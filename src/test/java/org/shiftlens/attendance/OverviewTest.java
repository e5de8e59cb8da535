package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.Overview;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

class OverviewTest {
  private final Listings listings =
      Office.planning(Office.DAY)
          .table(
              Slot.INPUT,
              "Who,Group,From,To\nAda,A,4T08:00,4T16:00\nAda,A,5T08:00,5T17:00\nBen,A,4T08:00,4T13:00")
          .during(4, 5)
          .run()
          .listings();

  @Test
  void addsUpEachDayAndEachPerson() {
    Overview all = Overview.of(listings, "", false, Progress.NONE);
    assertThat(all.missing()).containsExactly(3 * Millis.HOUR, 8 * Millis.HOUR);
    assertThat(all.outside()).containsExactly(0, Millis.HOUR);
    assertThat(all.balances()).containsExactly(Millis.HOUR, -11 * Millis.HOUR);
    assertThat(all.scaleHours(0, 1)).isEqualTo(4);
    assertThat(all.scaleHours(0, 2)).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"BE,false,Ben", "'',true,Ben", "ada,false,Ada"})
  void narrowsToSomePeopleWithAllTheirDays(String search, boolean onlyWithFindings, String name) {
    Overview some = Overview.of(listings, search, onlyWithFindings, Progress.NONE);
    assertThat(Office.brief(some.listed(Progress.NONE).table(), "Who")).containsExactly(name, name);
  }
}
