package org.shiftlens.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.text.Texts;

/** Spells the answers to a question as the arguments that give them. */
final class Answers {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\d.,:=/+_-]+");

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
    return project.analysis().settings().stream()
        .filter(
            setting ->
                !setting
                    .declaration()
                    .columns(project)
                    .equals(setting.declaration().columns(answered)))
        .map(Setting.class::cast)
        .findFirst();
  }

  private static String quoted(String argument) {
    return PLAIN.matcher(argument).matches() ? argument : '"' + argument + '"';
  }
}
