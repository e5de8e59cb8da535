package org.shiftlens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.text.Language;
import org.shiftlens.ui.sheet.BlockGrid;
import org.shiftlens.ui.sheet.SheetGrid;
import org.shiftlens.ui.workspace.Workspace;

/**
 * A roster in the window: scrolling it, and typing in it. The arguments are its people and days.
 */
final class RosterRun {

  private static final LocalDate FIRST = LocalDate.of(2026, 1, 1);
  private static final List<String> CYCLE =
      List.of("E", "E", "L", "L", "N", "N", "", "", "", "E", "E", "L", "", "");

  private RosterRun() {}

  public static void main(String[] arguments) {
    try {
      Language.use(Locale.UK);
      List<Path> files = writeFiles(Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1]));
      run(TimedWindow.open(), files);
    } catch (Exception e) {
      System.err.println(e);
      System.exit(1);
    }
    System.exit(0);
  }

  private static List<Path> writeFiles(int people, int dayCount) throws IOException {
    List<LocalDate> days = FIRST.datesUntil(FIRST.plusDays(dayCount)).toList();
    Random random = new Random(1);
    Stream<String> lines =
        IntStream.range(0, people)
            .mapToObj(
                person ->
                    IntStream.range(0, days.size())
                        .mapToObj(
                            day ->
                                random.nextInt(15) == 0
                                    ? "Vacation"
                                    : CYCLE.get((person + day) % CYCLE.size()))
                        .collect(Collectors.joining(",", "Person " + person + ",", "")));
    return List.of(
        Files.write(
            Path.of("out.roster.csv").toAbsolutePath(),
            Stream.concat(
                    Stream.of(
                        days.stream()
                            .map(LocalDate::toString)
                            .collect(Collectors.joining(",", "Name,", ""))),
                    lines)
                .toList()),
        Files.writeString(
            Path.of("out.codes.csv").toAbsolutePath(),
            "Code,From,To,Break\nE,06:00,14:00,30\nL,14:00,22:00,30\nN,22:00,06:00,30\n"),
        Files.writeString(
            Path.of("out.demand.csv").toAbsolutePath(),
            String.format(
                Locale.ROOT,
                "From,To,Heads,Days\n06:00,14:00,%d,Mon-Sun\n14:00,22:00,%d,Mon-Sun\n22:00,06:00,%d,Mon-Sun\n",
                people * 4 / 15,
                people / 5,
                people * 2 / 15)));
  }

  private static void run(TimedWindow window, List<Path> files) {
    Workspace workspace = window.main.workspace();
    window.step(
        "Roster: open",
        () -> window.main.open(files),
        () -> workspace.results().result().isPresent());
    window.step(
        "Roster: choose rules",
        () ->
            workspace
                .project()
                .edit(
                    project ->
                        project.withAttendance(RulePreset.GERMANY.appliedTo(project.attendance()))),
        () -> workspace.results().result().isPresent());
    BlockGrid blocks = (BlockGrid) window.find("#sheet-ROSTER").getParent();
    SheetGrid grid = (SheetGrid) window.find("#sheet-ROSTER");
    window.frames("Roster frames: scroll", way -> blocks.scrollBy(75));
    for (int round = 1; round <= 6; round++) {
      int line = round;
      AtomicReference<String> before = new AtomicReference<>("");
      window.step(
          "Roster edit " + round + ", to the new scorecard",
          () -> {
            before.set(hours(window));
            grid.type(
                line,
                (SheetField.Typed) grid.editor().sheet().orElseThrow().fields().get(3),
                "9-12");
          },
          () -> !hours(window).equals(before.get()));
    }
    window.step(
        "Roster: side by side",
        () -> ((ToggleButton) window.find("#roster-beside")).fire(),
        () -> true);
    window.frames("Roster frames: scroll side by side", way -> blocks.scrollBy(75));
    window.step("Roster: open the cover", () -> workspace.focus().showPage("cover"), () -> true);
    window.frames(
        "Roster frames: move in the heat map",
        way -> window.press("#cover-map", way > 0 ? KeyCode.DOWN : KeyCode.UP, false));
  }

  private static String hours(TimedWindow window) {
    return ((Label) ((HBox) window.find("#scorecard-HOURS")).getChildren().get(1)).getText();
  }
}
