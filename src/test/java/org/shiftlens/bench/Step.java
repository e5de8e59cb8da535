package org.shiftlens.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * One step in the window, as {@link WindowRun} reports it on one line.
 *
 * @param millis until the rows are visible; for frames, the work per frame at the 95th percentile
 * @param settled until totals, timeline and problems are there too
 * @param hold the longest that the JavaFX thread did not answer
 * @param note where it was held, or why the step failed
 */
record Step(String name, double millis, double settled, double hold, String note) {
  private static final String MARK = "step\t";

  static Step failed(String name, Exception cause) {
    return new Step(name, Double.NaN, Double.NaN, Double.NaN, Markdown.failure(cause));
  }

  String toLine() {
    return MARK + name + "\t" + millis + "\t" + settled + "\t" + hold + "\t" + note;
  }

  /** Opens the window in a process of its own, and passes on each step as it ends. */
  static void runAll(Company company, Consumer<Step> listener) {
    try {
      company.file("records.csv");
      company.file("punches.csv");
      if (company.size() <= Company.SHEET_ROWS) {
        company.file("records.xlsx");
      }
      Child.main(company, WindowRun.class)
          .packaged()
          .run(
              line -> {
                if (line.startsWith(MARK)) {
                  listener.accept(parse(line.split("\t", -1)));
                }
              });
    } catch (IOException e) {
      listener.accept(failed("The window’s process", e));
    }
  }

  /**
   * The first step of a {@link WindowRun}, in seconds until all is done: the median of so many
   * runs.
   */
  static double opening(Child window, int times) throws IOException {
    double[] seconds = new double[times];
    for (int run = 0; run < times; run++) {
      seconds[run] =
          parse(window.firstLine(line -> line.startsWith(MARK + WindowRun.OPENING)).split("\t", -1))
                  .settled()
              / 1000;
    }
    Arrays.sort(seconds);
    return seconds[times / 2];
  }

  static void printRosterTable(int people, int days) throws IOException {
    Markdown.table(
        "Window, a roster of %,d people over %d days".formatted(people, days),
        List.of("Step", "Visible, or per frame", "All done", "Longest hold", "Held in"));
    Child.main(new Company(1000), RosterRun.class, Integer.toString(people), Integer.toString(days))
        .packaged()
        .run(
            line -> {
              if (line.startsWith(MARK)) {
                parse(line.split("\t", -1)).print();
              }
            });
  }

  private void print() {
    Markdown.row(List.of(name, shown(millis), shown(settled), shown(hold), note));
  }

  static void printTable(int size) {
    Markdown.table(
        "Window, " + Markdown.count(size) + " records",
        List.of("Step", "Visible, or per frame", "All done", "Longest hold", "Held in"));
    runAll(new Company(size), Step::print);
  }

  /** The largest figure of the steps with this in their name. Fails if one of them failed. */
  static double worst(List<Step> steps, String part, ToDoubleFunction<Step> figure) {
    List<Step> found = steps.stream().filter(step -> step.name.contains(part)).toList();
    for (Step step : found.isEmpty() ? steps : found) {
      if (Double.isNaN(step.millis)) {
        throw new IllegalStateException(step.name + " " + step.note);
      }
    }
    return found.stream().mapToDouble(figure).max().orElseThrow();
  }

  private static Step parse(String[] parts) {
    double[] figures = Stream.of(parts).skip(2).limit(3).mapToDouble(Double::parseDouble).toArray();
    return new Step(parts[1], figures[0], figures[1], figures[2], parts[5]);
  }

  private static String shown(double millis) {
    return Double.isNaN(millis) ? "" : Markdown.figure(millis, " ms");
  }
}
