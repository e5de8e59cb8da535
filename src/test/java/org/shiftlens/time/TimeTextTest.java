package org.shiftlens.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTextTest {
  private static final long YEAR_2050 = 2_524_608_000L;
  private static final List<String> DAY_FIRST =
      List.of(
          "uuuu-MM-dd HH:mm:ss",
          "uuuu-MM-dd'T'HH:mm:ss",
          "dd.MM.uuuu HH:mm:ss",
          "uuuu/M/d H:mm:ss",
          "d.M.uu H:mm:ss",
          "dd.MM.uuuu, HH.mm.ss 'Uhr'",
          "dd/MM/uuuu HH:mm:ss",
          "d-MMM-uu h:mm:ssa",
          "EEEE, d. MMMM uuuu 'um' HH:mm:ss",
          "EEE MMM d, uuuu h:mm:ss a",
          "uuuuMMdd'T'HHmmss",
          "HH:mm:ss d.M.uuuu");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2024-06-05                     | 2024-06-05
      1.9.26                         | 2026-09-01
      1. 9. 1952                     | 1952-09-01
      01.09.52                       | 1952-09-01
      Di, 01.09.2026                 | 2026-09-01
      01.09.2026 (Di)                | 2026-09-01
      5. März 2024                   | 2024-03-05
      March 3rd, 2024                | 2024-03-03
      21-Oct-14 8:00AM               | 2014-10-21 08:00:00
      03/05/2024 9:00                | 2024-05-03 09:00:00
      05.06.2024 - 07.30             | 2024-06-05 07:30:00
      2024-06-05 24:00               | 2024-06-06 00:00:00
      2024-06-05T07:30:01.123456     | 2024-06-05 07:30:01.123
      2024-06-05 07:30:01,5          | 2024-06-05 07:30:01.500
      7:30                           | 07:30:00
      24:00                          | 24:00:00
      160:15                         | 160:15:00
      -0:30                          | -00:30:00
      12:05 AM                       | 00:05:00
      12:05 p.m.                     | 12:05:00
      10:23:52\u202FPM               | 22:23:52
      8pm                            | 20:00:00
      7.30 Uhr                       | 07:30:00
      8 Uhr                          | 08:00:00
      """)
  void reads(String text, String iso) {
    assertThat(IsoText.of(new TimeText(DateOrder.DMY).parse(text))).isEqualTo(iso);
    assertThat(new TimeText(DateOrder.DMY).mayRead(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "31.02.2024",
        "2023-02-29",
        "2024-13-01",
        "2023-02-29 08:00",
        "31.04.2024 08:00:00",
        "2024-06-00 08:00",
        "2024-06-05 08:60",
        "0000-00-00",
        "7.30",
        "0730",
        "8",
        "7.50 h",
        "8:60",
        "8:5",
        "2024-06-05 25:00",
        "2024-06-05 8",
        "2024-06-05 08:00-16:00",
        "1.9.",
        "May",
        "May 2024",
        "Montag",
        "1.2.3",
        "192.168.1.1",
        "9999-12-31 24:00",
        "08:00-16:00"
      })
  void leavesUnread(String text) {
    assertThat(new TimeText(DateOrder.DMY).parse(text)).isEqualTo(TimeText.UNREADABLE);
  }

  @ParameterizedTest
  @CsvSource({
    "Z,0",
    "+02:00,120",
    "' -0530',-330",
    "+01,60",
    "' UTC',0",
    "' GMT+2',120",
    "' MESZ',120",
    "+02:00[Europe/Berlin],120"
  })
  void keepsAnOffset(String suffix, int minutes) {
    long stamp = new TimeText(DateOrder.DMY).parse("2024-06-05T08:00:00" + suffix);
    assertThat(IsoText.of(stamp)).isEqualTo("2024-06-05 08:00:00");
    assertThat(Stamps.offsetMinutes(stamp)).isEqualTo(minutes);
  }

  @ParameterizedTest
  @CsvSource({
    "08/14/2017,MONTH_FIRST",
    "14/08/2017 9:00,DAY_FIRST",
    "08/09/2017,EITHER",
    "08/08/2017,NONE",
    "08.09.2017,NONE",
    "24-05-03,EITHER",
    "13/13/2017,NONE",
    "08/14/2017 soon,NONE"
  })
  void tellsWhatADateSaysOfTheOrder(String text, TimeText.OrderHint hint) {
    TimeText parser = new TimeText(DateOrder.DMY);
    parser.parse(text);
    assertThat(parser.hint()).isEqualTo(hint);
  }

  @Test
  void dottedDatesStayDayFirst() {
    assertThat(IsoText.of(new TimeText(DateOrder.MDY).parse("03.05.2024"))).isEqualTo("2024-05-03");
  }

  @Property(seed = "1", tries = 300)
  void readsBackWhatJavaPrints(
      @ForAll @LongRange(min = 946_684_800L, max = YEAR_2050 - 1) long second,
      @ForAll boolean german) {
    LocalDateTime time = LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC);
    long expected = Stamps.dateTime(second * Millis.SECOND);
    Locale locale = german ? Locale.GERMANY : Locale.US;
    for (String pattern : DAY_FIRST) {
      String text = DateTimeFormatter.ofPattern(pattern, locale).format(time);
      assertThat(new TimeText(DateOrder.DMY).parse(text)).as(text).isEqualTo(expected);
      assertThat(new TimeText(DateOrder.DMY).mayRead(text)).as(text).isTrue();
    }
    String american = DateTimeFormatter.ofPattern("M/d/uu h:mm:ss a", Locale.US).format(time);
    assertThat(new TimeText(DateOrder.MDY).parse(american)).as(american).isEqualTo(expected);
  }

  @Property(seed = "2", tries = 3000)
  void anyTextGivesAPrintableStampOrNone(
      @ForAll long seed, @ForAll @IntRange(max = 12) int length, @ForAll String noise) {
    List<String> pieces =
        List.of(
            "0",
            "1",
            "12",
            "31",
            "99",
            "2024",
            "9999",
            "999999999",
            ":",
            ":30",
            ".",
            "/",
            "-",
            "+",
            " ",
            ",",
            "T",
            "Z",
            "May",
            "pm",
            "Uhr",
            "Mo",
            "1.9.26",
            "2024-06-05",
            "8:00",
            noise);
    String text =
        new Random(seed)
            .ints(length, 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());
    TimeText parser = new TimeText(DateOrder.DMY);
    long stamp = parser.parse(text);
    if (stamp != TimeText.UNREADABLE) {
      assertThat(Stamps.wall(parser.parse(IsoText.of(stamp))))
          .as(text)
          .isEqualTo(Stamps.wall(stamp));
    }
  }
}
