package org.shiftlens.export.payroll;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.export.payroll.Payroll.Payee;
import org.shiftlens.export.payroll.Payroll.TypeTotal;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Names;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;

/**
 * What stops a payroll file.
 *
 * @param paid everybody who has a line in it
 */
record PayrollFaults(Shape shape, PaySettings settings, List<TypeTotal> totals, List<Payee> paid) {
  private static final Texts TEXTS = Texts.of(PayrollFaults.class);
  private static final int MOST_NAMED = 8;

  List<SettingIssue> all() {
    List<SettingIssue> faults = new ArrayList<>();
    if (!shape.company.matcher(Names.trim(settings.company())).matches()) {
      faults.add(new SettingIssue(PayField.PAYROLL_COMPANY, TEXTS.get("company." + shape)));
    }
    faults.addAll(wageTypeFaults());
    numberFaults()
        .forEach(message -> faults.add(new SettingIssue(PayField.PERSONNEL_NUMBER, message)));
    if (paid.isEmpty()) {
      faults.add(new SettingIssue(PayField.WAGE_TYPE, TEXTS.get("nothing")));
    }
    return faults;
  }

  private List<SettingIssue> wageTypeFaults() {
    List<String> missing = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (TypeTotal total : totals) {
      WageType wageType = settings.wageTypeOf(total.type());
      if (!total.isWritten(settings) || shape.columnOf(total.type()) != null) {
        continue;
      }
      if (wageType.code().isEmpty()) {
        missing.add(
            TEXTS.get(
                "typeHours",
                total.type().label(),
                HoursFormat.DECIMAL.text(total.millis() - total.saved())));
      } else if (!shape.code.matcher(wageType.code()).matches()) {
        faults.add(TEXTS.get("badCode", total.type().label(), TEXTS.get("signs." + shape)));
      }
    }
    if (!missing.isEmpty()) {
      faults.add(0, TEXTS.get("noWageType", String.join(", ", missing)));
    }
    return faults.stream().map(message -> new SettingIssue(PayField.WAGE_TYPE, message)).toList();
  }

  /** A payroll program takes 042 for 42. */
  private List<String> numberFaults() {

    List<Payee> numbered = paid.stream().filter(payee -> !payee.number().isEmpty()).toList();
    Stream<String> doubled =
        numbered.stream()
            .collect(
                Collectors.groupingBy(
                    payee -> Names.fold(payee.number()).replaceFirst("^0+(?=.)", ""),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values()
            .stream()
            .filter(same -> same.size() > 1 || !same.get(0).namesSharing().isEmpty())
            .map(
                same ->
                    same.get(0).number()
                        + " ("
                        + String.join(
                            ", ",
                            same.size() > 1
                                ? same.stream().map(Payee::label).toList()
                                : same.get(0).namesSharing())
                        + ")");
    return Stream.of(
            naming(
                "noNumber",
                paid.stream().filter(payee -> payee.number().isEmpty()).map(Payee::label)),
            naming("doubledNumber", doubled),
            naming(
                "badNumber." + shape,
                numbered.stream()
                    .filter(payee -> !shape.number.matcher(payee.number()).matches())
                    .map(Payee::label)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** A sentence that names the first few; empty if there are none. */
  static Optional<String> naming(String key, Stream<String> names) {
    List<String> all = names.toList();
    String some = all.stream().limit(MOST_NAMED).collect(Collectors.joining("; "));
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(
            TEXTS.get(
                key,
                all.size() > MOST_NAMED
                    ? TEXTS.get("andMore", some, all.size() - MOST_NAMED)
                    : some));
  }
}
