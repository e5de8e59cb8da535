package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import org.junit.jupiter.api.Test;

class MacFinderTest extends WindowTest {
  @Test
  void aProjectThatTheSystemSendsIsOpened() {
    String[] sent = {
      "org.shiftlens.Main", SAMPLES.resolve("company.shiftlens").toAbsolutePath().toString()
    };
    interact(
        () -> {
          Application toolkit = Application.GetApplication();
          Application.EventHandler usual = toolkit.getEventHandler();
          MacFinder.onOpen(window::open);
          toolkit.getEventHandler().handleOpenFilesAction(toolkit, 0, sent);
          toolkit.setEventHandler(usual);
        });
    settle();

    assertThat(onFx(stage::getTitle)).startsWith("company");
    assertThat(shownRows("result-grid")).isNotEmpty();
  }
}
