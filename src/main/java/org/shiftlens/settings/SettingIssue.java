package org.shiftlens.settings;

import java.util.List;

/**
 * What is missing, wrong or worth knowing about one setting; shown beside its field.
 *
 * @param answers if there are any, the message is a question that the files cannot settle
 */
public record SettingIssue(Setting setting, String message, List<Answer> answers) {
  public SettingIssue(Setting setting, String message) {
    this(setting, message, List.of());
  }

  public SettingsRefusal asRefusal() {
    return new SettingsRefusal(List.of(this));
  }
}
