package org.shiftlens.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ZoneTest {
  private static final Zone BERLIN = Zone.of(ZoneId.of("Europe/Berlin"));

  @ParameterizedTest
  @CsvSource({
    "2024-03-31T01:59, 2024-03-31T00:59:00Z",
    "2024-03-31T02:30, 2024-03-31T01:00:00Z",
    "2024-03-31T03:00, 2024-03-31T01:00:00Z",
    "2024-10-27T02:30, 2024-10-27T00:30:00Z",
    "2024-10-27T03:00, 2024-10-27T02:00:00Z",
    "2205-07-01T12:00, 2205-07-01T10:00:00Z"
  })
  void aSkippedTimeIsTheChangeAndARepeatedOneItsFirstPass(LocalDateTime wall, Instant instant) {
    assertThat(BERLIN.toInstant(Millis.wallOf(wall))).isEqualTo(instant.toEpochMilli());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Europe/Berlin",
        "America/Sao_Paulo",
        "Australia/Lord_Howe",
        "Pacific/Apia",
        "Africa/Casablanca"
      })
  void agreesWithJavaTimeAroundEveryChange(ZoneId id) {
    Zone zone = Zone.of(id);
    ZoneRules rules = id.getRules();
    for (ZoneOffsetTransition change : rules.getTransitions()) {
      for (int minutes = -200; minutes <= 200; minutes += 10) {
        Instant instant = change.getInstant().plus(Duration.ofMinutes(minutes));
        assertThat(zone.toWall(instant.toEpochMilli()))
            .isEqualTo(Millis.wallOf(LocalDateTime.ofInstant(instant, id)));
        LocalDateTime wall = change.getDateTimeBefore().plusMinutes(minutes);
        Instant expected =
            rules.getValidOffsets(wall).isEmpty()
                ? change.getInstant()
                : wall.atZone(id).toInstant();
        assertThat(zone.toInstant(Millis.wallOf(wall))).isEqualTo(expected.toEpochMilli());
      }
    }
  }
}
