package org.shiftlens.cli;

import java.io.OutputStream;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.export.Export;
import org.shiftlens.export.Guard;
import org.shiftlens.export.payroll.Payroll;
import org.shiftlens.export.payroll.PayrollFile;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/**
 * Writes a payroll file.
 *
 * @param month null for the months of the period
 * @param file null for standard output
 */
record PayrollOutput(PayrollFormat format, @Nullable YearMonth month, @Nullable Path file)
    implements AnalysisCommand.Output {
  private static final Texts TEXTS = Texts.of(PayrollOutput.class);

  PayrollOutput {
    if (file != null && !file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(csv|txt)")) {
      throw new Refusal(TEXTS.get("payroll.badOut"));
    }
  }

  @Override
  public AnalysisCommand.Prepared prepare(Result result, Guard guard, OutputStream out) {
    AttendanceOutcome outcome = PaperOptions.attendance(result);
    Payroll payroll = new Payroll(result, months(outcome), Progress.NONE);
    PaySettings settings = outcome.accounts().pay().settings();
    PayrollFile content = payroll.file(settings.withFile(format, settings.company()));
    if (!content.faults().isEmpty()) {
      throw new Refusal(
          content.faults().stream()
              .map(PayrollOutput::describe)
              .collect(Collectors.joining(System.lineSeparator())));
    }
    return new AnalysisCommand.Prepared(
        payroll.openPoints(),
        () -> {
          if (file != null) {
            Export.forPayroll(format).write(progress -> content, file, guard, Progress.NONE);
          } else {
            Exporter.writeBytes(content.bytes(), out);
          }
        });
  }

  /** A closed month has likely been paid, so it is never written together with another. */
  private List<YearMonth> months(AttendanceOutcome outcome) {
    List<YearMonth> months =
        month != null ? List.of(month) : outcome.listings().days().period().months();
    if (months.size() > 1 && !outcome.accounts().settings().closed().isEmpty()) {
      throw new Refusal(
          TEXTS.get(
              "payroll.whichMonth",
              months.stream().map(YearMonth::toString).collect(Collectors.joining(", "))));
    }
    return months;
  }

  private static String describe(SettingIssue fault) {
    return ((Declared) fault.setting()).option()
        + ": "
        + fault.message()
        + (fault.setting() == PayField.WAGE_TYPE ? " " + TEXTS.get("payroll.wageTypes") : "");
  }
}
