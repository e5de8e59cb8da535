package org.shiftlens.settings;

import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.text.Refusal;

/** Settings with which an analysis cannot run. */
public final class SettingsRefusal extends Refusal {
  private static final long serialVersionUID = 1L;

  private final transient List<SettingIssue> issues;

  public SettingsRefusal(List<SettingIssue> issues) {
    super(
        issues.stream()
            .map(issue -> issue.setting().label() + ": " + issue.message())
            .collect(Collectors.joining("\n")));
    this.issues = List.copyOf(issues);
  }

  public List<SettingIssue> issues() {
    return issues;
  }
}
