package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MacFinderTest extends WindowTest {
  @Test
  void aProjectThatTheSystemSendsIsOpened() {
    String[] sent = {
      "org.shiftlens.Main",
      "no\0path",
      SAMPLES.resolve("company.shiftlens").toAbsolutePath().toString()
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

  @Test
  void quittingStillReachesTheToolkit() {
    List<Long> quits = new ArrayList<>();
    interact(
        () -> {
          Application toolkit = Application.GetApplication();
          Application.EventHandler usual = toolkit.getEventHandler();
          toolkit.setEventHandler(
              new Application.EventHandler() {
                @Override
                public void handleQuitAction(Application app, long time) {
                  quits.add(time);
                }
              });
          MacFinder.onOpen(window::open);
          toolkit.getEventHandler().handleQuitAction(toolkit, 7);
          toolkit.setEventHandler(usual);
        });

    assertThat(quits).containsExactly(7L);
  }

  @Test
  void aToolkitThatRefusesKeepsItsHandler() {
    Application.EventHandler usual = Application.GetApplication().getEventHandler();

    // It refuses any thread but its own.
    MacFinder.onOpen(window::open);

    assertThat(Application.GetApplication().getEventHandler()).isSameAs(usual);
  }
}
