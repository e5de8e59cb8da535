package org.shiftlens.settings;

import java.util.List;

/** What is missing, wrong or worth knowing about one setting; shown beside its field. */
public record SettingIssue(Setting setting, String message) {
  public SettingsRefusal asRefusal() {
    return new SettingsRefusal(List.of(this));
  }
}
