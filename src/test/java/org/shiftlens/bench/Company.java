package org.shiftlens.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import org.shiftlens.join.Relationship;

/**
 * The input files of one size and variant, and the command lines that run on them. Each file is
 * made when first asked for, and then kept.
 */
record Company(int size, Variant variant) {
  static final int SHEET_ROWS = 1_048_575;
  private static final List<String> MADE_TOGETHER =
      List.of("records.csv", "events.csv", "schedule.csv", "holidays.csv");

  Company(int size) {
    this(size, Variant.USUAL);
  }

  Path folder() {
    return Child.HOME.resolve(nameOf(variant) + "-" + size);
  }

  /** Makes the file if need be, and gives its name. A workbook holds the CSV file of its name. */
  String file(String name) throws IOException {
    if (Files.exists(folder().resolve(name))) {
      return name;
    }
    // A run that is stopped must leave no half file to be taken for a whole one.
    Path part = Files.createDirectories(folder()).resolve("part");
    if (name.contains(".xls")) {
      String csv = file(name.replaceFirst("xlsx?$", "csv"));
      Child.excelPeer(this, name.endsWith(".xls") ? "xls" : "shared", csv, "part").run();
      Files.move(part, folder().resolve(name));
      return name;
    }
    Generator generator = new Generator(size, variant);
    for (String made : MADE_TOGETHER.contains(name) ? MADE_TOGETHER : List.of(name)) {
      try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(part))) {
        generator.lines(made).forEach(out::write);
        if (out.checkError()) {
          throw new IOException("Could not write " + part);
        }
      }
      Files.move(part, folder().resolve(made), StandardCopyOption.REPLACE_EXISTING);
    }
    return name;
  }

  Child compare(String result) throws IOException {
    return shiftlens("compare --result " + result, timesheet("records.csv"), "--from From --to To");
  }

  Child attendance() throws IOException {
    return shiftlens(
        "attendance", timesheet("records.csv"), "--person Employee --from From --to To");
  }

  /** With the presets that have the most rules. */
  Child pay() throws IOException {
    return shiftlens(
        "attendance",
        timesheet("records.csv"),
        "--person Employee --from From --to To --list pay --overtime california --premiums germany");
  }

  Child accounts() throws IOException {
    return shiftlens(
        "attendance",
        timesheet("records.csv"),
        "--person Employee --from From --to To --list account");
  }

  Child payroll() throws IOException {
    Child run =
        shiftlens(
            "attendance",
            timesheet("records.csv"),
            "--person Employee --from From --to To --payroll plain --payroll-month 2025-01");
    return Child.of(
        this, run.command(), "--wage-type", "Regular=101", "--wage-type", "Paid holiday=102");
  }

  /** The records serve as a roster. */
  Child scorecard() throws IOException {
    return shiftlens(
        "roster --guess --rules germany --list scorecard --roster " + file("records.csv"));
  }

  /** Everybody's for January. */
  Child timesheets(boolean split) throws IOException {
    return shiftlens(
        "attendance",
        timesheet("records.csv"),
        "--person Employee --from From --to To --period 2025-01-01..2025-01-31 --out out.sheets.pdf",
        split ? "--split person" : "");
  }

  Child pairing() throws IOException {
    return shiftlens(
        "compare --result overlap-all", timesheet("punches.csv"), "--person Employee --punch Time");
  }

  Child join(Relationship relationship) throws IOException {
    return shiftlens(
        "join --target " + file("records.csv"),
        "--target-id Employee --target-from From --target-to To",
        "--join " + file("events.csv"),
        "--join-id Attendee --join-from Begins --join-to Ends",
        "--relation " + nameOf(relationship),
        relationship.takesDistance() ? "--distance PT1H" : "");
  }

  /** Timeliness is the lightest analysis, so it also serves to time readers and writers. */
  Child timeliness(String input, String fromAndTo, String output) throws IOException {
    return shiftlens(
        "timeliness --input " + file(input), "--check Short," + fromAndTo + ",PT8H", output);
  }

  /** A choice as the command line spells it. */
  static String nameOf(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private String timesheet(String input) throws IOException {
    return "--input %s --intervals %s --holidays %s"
            .formatted(file(input), file("schedule.csv"), file("holidays.csv"))
        + " --interval-from Start --interval-to End --holiday-column Date"
        + " --weekdays Mo,Tue,Wed,Thu,Fri,Sat,Sun,Holiday"
        + (variant == Variant.NO_IDENTIFIERS ? "" : " --id Group --interval-id Plan");
  }

  private Child shiftlens(String... options) {
    String line = String.join(" ", options) + " --zone " + variant.zone();
    return Child.jar(
        this, (line.contains("--out") ? line : line + " --out out.csv").split(" +", -1));
  }
}
