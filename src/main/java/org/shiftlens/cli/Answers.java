package org.shiftlens.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordField;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.text.Texts;

/** Spells the answers to a question as the arguments that give them. */
final class Answers {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\d.,:=/+_-]+");

  /** Where a project holds each automatic column. */
  private static final List<Map.Entry<Setting, Function<Project, @Nullable Object>>> COLUMNS =
      List.of(
          Map.entry(
              RecordField.FURTHER_PAIRS, project -> project.records().details().furtherPairs()),
          Map.entry(RecordField.BREAK_TIMES, project -> project.records().details().breakTimes()),
          Map.entry(RecordField.KIND, project -> project.records().details().kind()),
          Map.entry(RecordField.STATUS, project -> project.records().details().status()),
          Map.entry(RecordField.DIRECTION, project -> project.records().punches()),
          Map.entry(
              ScheduleField.ROTATION_WEEK,
              project -> project.schedule().columns().rotation().week()),
          Map.entry(ScheduleField.HOLIDAY_END, project -> project.schedule().holidays().end()),
          Map.entry(
              ScheduleField.HOLIDAY_REGION_COLUMN,
              project -> project.schedule().holidays().regionColumn()),
          Map.entry(AttendanceField.BREAK, project -> project.attendance().breaks().ofInput()),
          Map.entry(
              AttendanceField.INTERVAL_BREAK,
              project -> project.attendance().breaks().ofSchedule()),
          Map.entry(
              AttendanceField.ROSTER_BREAK, project -> project.attendance().roster().unpaidBreak()),
          Map.entry(AttendanceField.LEAVE_TO, project -> project.attendance().leave().to()),
          Map.entry(AttendanceField.LEAVE_TYPE, project -> project.attendance().leave().type()),
          Map.entry(
              AttendanceField.LEAVE_STATUS,
              project -> project.attendance().leave().details().status()),
          Map.entry(
              AttendanceField.LEAVE_AMOUNT,
              project -> project.attendance().leave().details().amount()),
          Map.entry(
              AttendanceField.STAFF_FROM, project -> project.attendance().staff().validFrom()),
          Map.entry(AttendanceField.STAFF_TO, project -> project.attendance().staff().validTo()));

  private Answers() {}

  /**
   * A line for each answer. Without options, as for a saved project, the window has to be asked.
   */
  static List<String> of(
      SettingIssue question, Project project, Function<Setting, @Nullable String> optionOf) {
    String option = optionOf.apply(question.setting());
    if (option == null) {
      return List.of(Texts.of(Answers.class).get("answerInWindow"));
    }
    List<String> lines = new ArrayList<>();
    for (Answer answer : question.answers()) {
      String arguments =
          answer.argument().isEmpty()
              ? optionOf.apply(droppedBy(answer, project).orElse(question.setting()))
                  + " "
                  + Automatic.NONE.name()
              : option + " " + quoted(answer.argument());
      lines.add("  " + arguments + "  (" + answer.label() + ")");
    }
    return lines;
  }

  private static Optional<Setting> droppedBy(Answer answer, Project project) {
    Project answered = answer.applyTo(project);
    return COLUMNS.stream()
        .filter(
            column ->
                !Objects.equals(
                    column.getValue().apply(project), column.getValue().apply(answered)))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static String quoted(String argument) {
    return PLAIN.matcher(argument).matches() ? argument : '"' + argument + '"';
  }
}
