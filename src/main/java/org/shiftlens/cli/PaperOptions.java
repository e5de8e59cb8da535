package org.shiftlens.cli;

import java.nio.file.Path;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.export.Export;
import org.shiftlens.export.Split;
import org.shiftlens.export.Tabular;
import org.shiftlens.export.timesheet.TimesheetBook;
import org.shiftlens.io.write.NewFolder;
import org.shiftlens.project.Result;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.work.Progress;

/**
 * The options of {@code attendance} and {@code run} for timesheets, payroll files, and a file each.
 */
public final class PaperOptions {
  private static final Texts TEXTS = Texts.of(PaperOptions.class);

  private final Given<String> givenSplit;
  private final Given<YearMonth> timesheetMonth;
  private final Given<String> shownHours;
  private final Given<String> payrollFormat;
  private final Given<YearMonth> payrollMonth;

  public PaperOptions(Arguments arguments) {
    givenSplit = arguments.option("--split", "person|department", String.class);
    timesheetMonth = arguments.option("--timesheet-month", "YYYY-MM", YearMonth.class);
    shownHours = arguments.option("--show-hours", "minutes|decimal", String.class);
    payrollFormat = arguments.option("--payroll", "plain|lodas|adp", String.class);
    payrollMonth = arguments.option("--payroll-month", "YYYY-MM", YearMonth.class);
  }

  /** Empty if these options ask for nothing but the usual output. */
  Optional<AnalysisCommand.Output> output(@Nullable Path out, Supplier<Export<Tabular>> ofTables) {
    String payroll = payrollFormat.find();
    String split = givenSplit.find();
    if (payroll == null && payrollMonth.find() != null) {
      throw new Refusal(TEXTS.get("needs", "--payroll-month", "--payroll"));
    }
    Split each = split == null ? null : Converters.constant(Split.class, "--split", split);
    if (payroll == null
        && out != null
        && out.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
      return Optional.of(timesheets(out, each));
    }
    String idle =
        timesheetMonth.find() != null
            ? "--timesheet-month"
            : shownHours.find() != null
                ? "--show-hours"
                : each == Split.PERSON ? "--split person" : null;
    if (idle != null) {
      throw new Refusal(TEXTS.get("needs", idle, "--out FILE.pdf"));
    }
    if (payroll != null) {
      if (each != null) {
        throw new Refusal(TEXTS.get("payroll.noSplit"));
      }
      return Optional.of(
          new PayrollOutput(
              Converters.constant(PayrollFormat.class, "--payroll", payroll),
              payrollMonth.find(),
              out));
    }
    if (each == null) {
      return Optional.empty();
    }
    if (out == null) {
      throw new Refusal(TEXTS.get("needs", "--split", "--out"));
    }
    Export<Tabular> export = ofTables.get();
    Path folder = folderOf(out);
    return Optional.of(
        AnalysisCommand.Output.of(
            (result, guard) ->
                export.writeEach(
                    Split.byDepartment(result, attendance(result).table()),
                    folder,
                    guard,
                    Progress.NONE)));
  }

  private AnalysisCommand.Output timesheets(Path out, @Nullable Split each) {
    String hours = shownHours.find();
    HoursFormat format =
        hours == null
            ? HoursFormat.MINUTES
            : Converters.constant(HoursFormat.class, "--show-hours", hours);
    Path target = each == null ? out : folderOf(out);
    return AnalysisCommand.Output.of(
        (result, guard) -> {
          TimesheetBook book =
              TimesheetBook.of(
                  attendance(result).listings(), timesheetMonth.find(), format, Progress.NONE);
          if (each == null) {
            Export.TIMESHEETS.write(progress -> book, target, guard, Progress.NONE);
          } else {
            Export.TIMESHEETS.writeEach(each.of(book), target, guard, Progress.NONE);
          }
        });
  }

  /** The file's name without its extension, which must be free. */
  private static Path folderOf(Path out) {
    String name = String.valueOf(out.getFileName()).replaceFirst("\\.\\w+$", "");
    if (name.matches("\\.*")) {
      throw new Refusal(TEXTS.get("badOut"));
    }
    NewFolder.check(out.resolveSibling(name));
    return out.resolveSibling(name);
  }

  static AttendanceOutcome attendance(Result result) {
    if (result.outcome() instanceof AttendanceOutcome outcome) {
      return outcome;
    }
    throw new Refusal(TEXTS.get("onlyAttendance"));
  }
}
