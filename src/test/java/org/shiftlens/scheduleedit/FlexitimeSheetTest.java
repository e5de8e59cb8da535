package org.shiftlens.scheduleedit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.sheets.SheetField;

class FlexitimeSheetTest {
  private static final String FLEXIBLE =
      "Group;From;To;Soll;Core from;Core to;Days\nA;06:00;20:00;7,7;9;15;Mon-Thu\nA;08:00;12:00;;;;Fri\n";

  private static Week weekOf(IntervalSheet sheet) {
    return Weeks.of(sheet, sheet.groupOf(0), Era.ALWAYS, 0, ScheduleSettings.DEFAULT);
  }

  private static IntervalSheet typed(IntervalSheet sheet, String title, String text) {
    SheetField.Typed field =
        (SheetField.Typed)
            sheet.fields().stream()
                .filter(each -> each.title().equals(title))
                .findFirst()
                .orElseThrow();
    return Tables.after(sheet, sheet.cells().with(0, field.type(sheet.cells().row(0), text)));
  }

  @Test
  void theWeekCountsTargetsAndShowsTheCore() {
    Week week = weekOf(Tables.intervals(FLEXIBLE));
    assertThat(week.weekly()).isEqualTo(Tables.hours(4 * 7.7 + 4));
    assertThat(week.daily()).startsWith(Tables.hours(7.7));
    assertThat(week.bars().get(1).describe())
        .isEqualTo("Mon, Tue, Wed, Thu 06:00–20:00, target 7:42, core 09:00–15:00");
  }

  @Test
  void aFixedRowBecomesFlexitimeByTypingATarget() {
    IntervalSheet sheet = Tables.intervals("Group,From,To,Days\nA,07:00,19:00,Mon-Fri\n");
    assertThat(sheet.lacksFlexitime()).isTrue();
    IntervalSheet widened = Tables.after(sheet, sheet.withFlexitime());
    assertThat(widened.lacksFlexitime()).isFalse();
    assertThat(weekOf(widened).weekly()).isEqualTo(Tables.hours(60));
    assertThatThrownBy(() -> typed(widened, "Target", "7.30")).hasMessageContaining("7:42");
    IntervalSheet flexible = typed(typed(widened, "Target", "7,5"), "Core from", "9");
    assertThat(flexible.trouble()).contains("both a start and an end");
    flexible = typed(flexible, "Core to", "3 pm");
    assertThat(flexible.trouble()).isEmpty();
    assertThat(Tables.lines(flexible.cells()))
        .containsExactly("A|07:00|19:00|Mon-Fri|7:30|09:00|15:00");
    assertThat(weekOf(flexible).weekly()).isEqualTo(Tables.hours(37.5));
  }

  @Test
  void theCoreMovesWithItsFrameButNotWithOneEnd() {
    IntervalSheet sheet = Tables.intervals(FLEXIBLE);
    Interval frame = sheet.interval(0).orElseThrow();
    assertThat(
            Tables.lines(
                sheet.withChanged(
                    0, frame.days(), Drag.shifted(frame, Drag.Grip.MIDDLE, Tables.hours(10)))))
        .startsWith("A|16:00|06:00|7:42|19:00|01:00|Mon-Thu");
    assertThat(
            Tables.lines(
                sheet.withChanged(
                    0, frame.days(), Drag.shifted(frame, Drag.Grip.START, Tables.hours(1)))))
        .startsWith("A|07:00|20:00|7:42|09:00|15:00|Mon-Thu");
  }

  @Test
  void aCoreTimeInOneCellStaysThere() {
    IntervalSheet sheet =
        Tables.intervals("Group,From,To,Target,Core time,Days\nA,06:00,20:00,8,9 to 15,Mon\n");
    Interval frame = sheet.interval(0).orElseThrow();
    IntervalSheet moved =
        Tables.after(
            sheet, sheet.withChanged(0, 1, Drag.shifted(frame, Drag.Grip.MIDDLE, Tables.hours(1))));
    assertThat(moved.trouble()).isEmpty();
    assertThat(weekOf(moved).bars().get(0).describe()).endsWith("target 8:00, core 10:00–16:00");
  }

  @Test
  void theTemplateHasFortyHoursAndACore() {
    Template.Made made = Template.FLEXITIME.make(Staffing.NONE, false);
    Week week = weekOf(IntervalSheet.of(Tables.read(made.cells()), made.columns()));
    assertThat(week.weekly()).isEqualTo(Tables.hours(40));
    assertThat(week.bars().get(0).describe())
        .endsWith("06:00–20:00, target 8:00, core 09:00–15:00");
  }
}
