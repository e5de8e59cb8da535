package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Language;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Track;

/** The grid, the legends and the workbook call one thing by one name. */
class OneSetOfWordsTest {
  @AfterEach
  void backToEnglish() {
    Language.use(Locale.UK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de"})
  void legendsUseTheWordsOfTheColumns(String language) {
    Language.use(Locale.forLanguageTag(language));
    assertThat(
            Stream.<Labelled>of(
                    Shade.WITHIN,
                    Shade.MISSING,
                    Shade.OUTSIDE,
                    Shade.LEAVE,
                    Track.Kind.PLANNED,
                    Track.Kind.WORKED,
                    Mark.LEAVE,
                    Mark.ABSENT,
                    Mark.INCOMPLETE,
                    Mark.UNSCHEDULED)
                .map(Labelled::label))
        .isEqualTo(
            Stream.<Labelled>of(
                    Figure.WITHIN,
                    Figure.MISSING,
                    Figure.OUTSIDE,
                    Figure.LEAVE,
                    Figure.PLANNED,
                    Figure.WORKED,
                    Figure.LEAVE,
                    Finding.ABSENT,
                    Finding.INCOMPLETE,
                    Finding.UNSCHEDULED)
                .map(Labelled::label)
                .toList());
  }
}
