package org.shiftlens.bench;

import static org.shiftlens.bench.Markdown.count;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.shiftlens.bench.Child.Usage;
import org.shiftlens.join.Relationship;

/** Each speed target, with our figure beside the one it is measured against. */
final class Targets {
  private static final String JOIN = "intersects";
  private static final String ATTENDANCE = "attendance";
  private static final List<String> JOBS = List.of("overlap-all", "missing-all", JOIN);
  private static final String READXL =
      "library(readxl); took <- system.time(rows <- read_xlsx('wide.xlsx'));"
          + " stopifnot(nrow(rows) == %s); cat(took[['elapsed']])";

  private final int million;
  private final int repeats;
  private final Map<Child, Usage> known = new HashMap<>();

  private final boolean hasEarlier;

  Targets(boolean trial, boolean hasEarlier) {
    this.hasEarlier = hasEarlier;
    million = trial ? 10_000 : 1_000_000;
    repeats = trial ? 1 : 3;
  }

  void print() {
    Markdown.table("Targets", List.of("What", "Ours", "Against", "Ratio", "Target", "Met"));
    fileToFile(new Company(5 * million));
    packaged(new Company(million));
    window(new Company(million));
    if (hasEarlier) {
      opening(new Company(million), repeats);
      opening(new Company(10 * million), 1);
    }
    workbooks(new Company(million / 5));
    row(
        "Start to a usable window, against bare JavaFX",
        " s",
        () -> seconds(WindowStart.of("shiftlens")),
        () -> seconds(WindowStart.of("bare")),
        1.25);
    timesheets(new Company(million / 200 * Generator.RECORDS_A_PERSON));
    row(
        "Pay, " + count(million) + ", against attendance",
        " s",
        () -> seconds(new Company(million).pay()),
        () -> seconds(new Company(million).attendance()),
        1.5);
    growth(new Company(million), new Company(10 * million));
    for (Variant variant : Variant.UNTUNED) {
      row(
          "overlap-all, %s, %s, against %s"
              .formatted(count(million), variant.label, Variant.USUAL.label),
          " s",
          () -> seconds(ours(new Company(million, variant), "overlap-all")),
          () -> seconds(ours(new Company(million), "overlap-all")),
          1.5);
    }
  }

  private void fileToFile(Company company) {
    for (String job : Stream.concat(JOBS.stream(), Stream.of(ATTENDANCE)).toList()) {
      String what = job + ", " + count(company.size());
      row(
          what + ", CSV to CSV with the same rows, against DuckDB",
          " s",
          () -> seconds(ours(company, job)),
          () -> checkedSeconds(duckDb(company, job)),
          0.5);
      if (!job.equals(ATTENDANCE)) {
        row(
            what + ", peak memory, against DuckDB",
            " MB",
            () -> usage(ours(company, job), repeats).megabytes(),
            () -> usage(duckDb(company, job), repeats).megabytes(),
            0.5);
      }
    }
  }

  private void packaged(Company company) {
    for (String job : JOBS) {
      row(
          job + ", " + count(company.size()) + ", packaged, against DuckDB",
          " s",
          () -> seconds(ours(company, job).packaged()),
          () -> checkedSeconds(duckDb(company, job)),
          0.8);
    }
  }

  private static void opening(Company company, int times) {
    Child window = Child.main(company, WindowRun.class);
    row(
        "Opening a project, " + count(company.size()) + ", against the earlier commit’s jar",
        " s",
        () -> {
          company.file("records.csv");
          return Step.opening(window.packaged(), times);
        },
        () -> Step.opening(window.earlier(), times),
        0.5);
  }

  private void window(Company company) {
    List<Step> steps = new ArrayList<>();
    Step.runAll(company, steps::add);
    String size = ", " + count(company.size());
    for (String job : JOBS) {
      row(
          "Setting changed to " + job + size + ", to visible rows, against DuckDB",
          " ms",
          () -> Step.worst(steps, ": " + job, Step::millis),
          () -> seconds(duckDb(company, job)) * 1000,
          0.1);
    }
    for (String part : List.of("Grid", "Timeline")) {
      row(
          part + size + ", work per frame at the 95th percentile, worst gesture",
          " ms",
          () -> Step.worst(steps, part + " frames", Step::millis),
          () -> 16.0,
          1);
    }
    row(
        ReviewSteps.NAME + size + ", to the next finding in view, slowest kind",
        " ms",
        () -> Step.worst(steps, ReviewSteps.NAME, Step::millis),
        () -> 200.0,
        1);
    row(
        "Longest hold of the JavaFX thread in any step" + size,
        " ms",
        () -> Step.worst(steps, "", Step::hold),
        () -> 100.0,
        1);
  }

  private void workbooks(Company company) {
    String rows = Integer.toString(company.size());
    String what = " xlsx, " + count(company.size()) + " × 18, against ";
    Callable<Double> read =
        () ->
            seconds(
                Child.main(company, OurWorkbooks.class, "read", company.file("wide.xlsx"), rows));
    Child readxl = Child.of(company, List.of("Rscript", "-e"), READXL.formatted(rows));
    row("Reading" + what + "readxl", " s", read, () -> seconds(readxl), 0.5);
    Child fastReader = Child.excelPeer(company, "read", "wide.xlsx", rows);
    row("Reading" + what + "fastexcel-reader", " s", read, () -> seconds(fastReader), 1);

    Child writer = Child.main(company, OurWorkbooks.class, "write", "wide.csv", "out.xlsx");
    Callable<Double> write = () -> seconds(writer);
    Child sxssf = Child.excelPeer(company, "sxssf", "wide.csv", "out.xlsx");
    row("Writing" + what + "default SXSSF", " s", write, () -> seconds(sxssf), 1 / 3.0);
    Child fastWriter = Child.excelPeer(company, "fastexcel", "wide.csv", "out.xlsx");
    row("Writing" + what + "fastexcel (an aim)", " s", write, () -> seconds(fastWriter), 1);
  }

  private void timesheets(Company company) {
    for (boolean split : List.of(false, true)) {
      row(
          "%,d timesheets from a year’s records, in %s"
              .formatted(
                  company.size() / Generator.RECORDS_A_PERSON, split ? "a file each" : "one file"),
          " s",
          () -> seconds(company.timesheets(split)),
          () -> 20.0,
          1);
    }
  }

  private void growth(Company small, Company large) {
    for (String job : JOBS) {
      String what = "%s, %s against %s, ".formatted(job, count(large.size()), count(small.size()));
      row(
          what + "time",
          " s",
          () -> usage(ours(large, job), 1).seconds(),
          () -> seconds(ours(small, job)),
          12);
      row(
          what + "peak memory",
          " MB",
          () -> usage(ours(large, job), 1).megabytes(),
          () -> usage(ours(small, job), repeats).megabytes(),
          12);
      Markdown.cell(job + ", " + count(large.size()) + " in a 2 GB heap");
      double took = cell(() -> ours(large, job).inSmallHeap().run().seconds(), " s");
      Markdown.row(List.of("", "", "works", verdict(!Double.isNaN(took))));
    }
  }

  /** The target is met if our figure is at most {@code most} times the other. */
  private static void row(
      String what, String unit, Callable<Double> ours, Callable<Double> other, double most) {
    Markdown.cell(what);
    double ratio = cell(ours, unit) / cell(other, unit);
    String target = "≤ " + Markdown.figure(most, "");
    Markdown.row(
        Double.isNaN(ratio)
            ? List.of("", target, "**not measured**")
            : List.of(Markdown.figure(ratio, ""), target, verdict(ratio <= most)));
  }

  private static String verdict(boolean met) {
    return met ? "met" : "**not met**";
  }

  /** Not a number if the measurement fails. */
  private static double cell(Callable<Double> measurement, String unit) {
    try {
      double value = measurement.call();
      Markdown.cell(Markdown.figure(value, unit));
      return value;
    } catch (Exception e) {
      Markdown.cell(Markdown.failure(e));
      return Double.NaN;
    }
  }

  private static Child ours(Company company, String job) throws IOException {
    return switch (job) {
      case JOIN -> company.join(Relationship.INTERSECTS);
      case ATTENDANCE -> company.attendance();
      default -> company.compare(job);
    };
  }

  private static Child duckDb(Company company, String job) {
    return job.equals(JOIN)
        ? Child.main(company, DuckDb.class, job)
        : Child.main(company, DuckDb.class, "plan", job);
  }

  /** Follows our run of the same job, whose output is still there. */
  private double checkedSeconds(Child duckDb) throws IOException {
    Path kept = duckDb.folder().resolve("ours.csv");
    Files.move(kept.resolveSibling("out.csv"), kept, StandardCopyOption.REPLACE_EXISTING);
    double seconds = seconds(duckDb);
    DuckDb.requireSameRows(kept, kept.resolveSibling("out.peer.csv"));
    Files.delete(kept);
    return seconds;
  }

  private double seconds(Child child) throws IOException {
    return usage(child, repeats).seconds();
  }

  private Usage usage(Child child, int times) throws IOException {
    if (!known.containsKey(child)) {
      known.put(child, child.median(times));
    }
    return known.get(child);
  }
}
