package org.shiftlens.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.join.Relationship;

/** Every feature through the command line: one run of the whole process for each size. */
final class Features {
  private static final int SMALL_HEAP_FROM = 10_000_000;

  private interface Job {
    Child on(Company company) throws IOException;
  }

  private record Size(int records, boolean smallHeap) {
    String label() {
      return Markdown.count(records) + (smallHeap ? ", 2 GB heap" : "");
    }
  }

  private final List<Size> sizes = new ArrayList<>();

  Features(List<Integer> counts) {
    for (int records : counts) {
      sizes.add(new Size(records, false));
      if (records >= SMALL_HEAP_FROM) {
        sizes.add(new Size(records, true));
      }
    }
  }

  void print() {
    Markdown.table(
        "Command line: time and peak memory",
        Stream.concat(Stream.of("Feature"), sizes.stream().map(Size::label)).toList());
    row("Timeliness, CSV to CSV", c -> c.timeliness("records.csv", "From,To", ""));
    reader("xlsx", "records.xlsx", "From,To", Company.SHEET_ROWS);
    reader("xls", "records.xls", "From,To", 65_535);
    reader("iCalendar", "calendar.ics", "#1,#2", 200_000);
    row("Timeliness, to CSV for Excel", c -> c.timeliness("records.csv", "From,To", "--for-excel"));
    row("Timeliness, to xlsx", c -> c.timeliness("records.csv", "From,To", "--out out.xlsx"));
    for (CompareResult result : CompareResult.values()) {
      row("Compare: " + Company.nameOf(result), c -> c.compare(Company.nameOf(result)));
    }
    for (Relationship relationship : Relationship.values()) {
      row("Join: " + Company.nameOf(relationship), c -> c.join(relationship));
    }
    row("Pairing punches, then overlap-all", Company::pairing);
    row("Attendance", Company::attendance);
    row("Accounts", Company::accounts);
    row("Pay", Company::pay);
    row("A month’s payroll file", Company::payroll);
    row("A month’s timesheets", c -> c.timesheets(false));
    row("A roster’s scorecard", Company::scorecard);
    for (Variant variant : Variant.UNTUNED) {
      for (String result : List.of("overlap-all", "missing-all")) {
        row(
            "Compare: " + result + ", " + variant.label,
            c -> new Company(c.size(), variant).compare(result));
      }
    }
  }

  private void reader(String format, String file, String fromAndTo, int mostRows) {
    row("Timeliness, from " + format, mostRows, c -> c.timeliness(file, fromAndTo, ""));
  }

  private void row(String feature, Job job) {
    row(feature, Integer.MAX_VALUE, job);
  }

  private void row(String feature, int mostRows, Job job) {
    Markdown.cell(feature);
    for (Size size : sizes) {
      Markdown.cell(
          size.records() > mostRows
              ? "past its limit"
              : Markdown.attempt(() -> measure(job, size)));
    }
    Markdown.row(List.of());
  }

  private static String measure(Job job, Size size) throws IOException {
    Child child = job.on(new Company(size.records()));
    Child.Usage usage = (size.smallHeap() ? child.inSmallHeap() : child).run();
    return Markdown.figure(usage.seconds(), " s, ") + Markdown.figure(usage.megabytes(), " MB");
  }
}
