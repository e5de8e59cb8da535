package org.shiftlens.export.payroll;

import java.util.List;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.time.HoursFormat;

/** A payroll file as it would be written, and what stops that. */
public final class PayrollFile {
  private final PayrollFormat format;
  private final String company;
  private final List<WageLine> lines;
  private final long exactMillis;
  private final List<SettingIssue> faults;

  PayrollFile(
      PayrollFormat format,
      String company,
      List<WageLine> lines,
      long exactMillis,
      List<SettingIssue> faults) {
    this.format = format;
    this.company = company;
    this.lines = lines;
    this.exactMillis = exactMillis;
    this.faults = List.copyOf(faults);
  }

  public PayrollFormat format() {
    return format;
  }

  public List<SettingIssue> faults() {
    return faults;
  }

  public long people() {
    return lines.stream().mapToInt(WageLine::holder).distinct().count();
  }

  /** The sum of its hours, each of which is rounded. */
  public long millis() {
    return lines.stream().mapToLong(WageLine::hundredths).sum() * HoursFormat.DECIMAL.step();
  }

  /** By how much that sum is above the hours that went into it. */
  public long rounding() {
    return millis() - exactMillis;
  }

  /** Its start, with so many entries at most and whatever its faults. */
  public String preview(int entries) {
    return FileShape.of(format)
            .text(lines.subList(0, Math.min(entries, lines.size())), company)
            .replace("\r\n", "\n")
        + (lines.size() > entries ? "…" : "");
  }

  /**
   * The whole file.
   *
   * @throws SettingsRefusal if it has faults
   */
  public byte[] bytes() {
    if (!faults.isEmpty()) {
      throw new SettingsRefusal(faults);
    }
    FileShape shape = FileShape.of(format);
    return shape.text(lines, company).getBytes(shape.charset());
  }
}
