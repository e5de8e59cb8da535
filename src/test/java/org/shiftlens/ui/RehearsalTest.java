package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shiftlens.project.Project;

class RehearsalTest extends WindowTest {
  private static final Path PROJECT = SAMPLES.resolve("company.shiftlens");

  @Test
  void leavesTheWindowAndItsProjectAsTheyWere() {
    Project before = onFx(workspace().project()::get);
    interact(window::rehearse);
    settle();

    assertThat(onFx(workspace().project()::get)).isEqualTo(before);
    assertThat(lookup("#welcome").tryQuery()).isPresent();
    assertThat(lookup("#sidebar").tryQuery()).isEmpty();
  }

  @Test
  void aProjectThatIsOpenedMeanwhileShowsAsItDoesWithout() {
    dropFiles(PROJECT);
    List<String> usual = shown();

    interact(
        () -> {
          stage.hide();
          openWindow();
          window.rehearse();
          window.open(List.of(PROJECT));
        });
    settle();

    assertThat(shown()).doesNotContain("").isEqualTo(usual);
  }

  private List<String> shown() {
    return List.of(
        textOf("#sidebar"),
        textOf("#totals"),
        shownRows("result-grid").get(0),
        textOf("#timeline-legend"));
  }
}
