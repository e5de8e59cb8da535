package org.shiftlens.export.payroll;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.attendance.people.FirstFew;
import org.shiftlens.export.payroll.Payees.Payee;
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
record PayrollFaults(
    FileShape shape, PaySettings settings, List<TypeTotal> totals, List<Payee> paid) {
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
    Map<String, List<Payee>> ofNumber = new LinkedHashMap<>();
    for (Payee payee : numbered) {
      String number = Names.fold(payee.number()).replaceFirst("^0+(?=.)", "");
      ofNumber.computeIfAbsent(number, none -> new ArrayList<>()).add(payee);
    }
    List<String> doubled = new ArrayList<>();
    for (List<Payee> same : ofNumber.values()) {
      Collection<String> names =
          same.size() > 1 ? same.stream().map(Payee::label).toList() : same.get(0).namesSharing();
      if (!names.isEmpty()) {
        doubled.add(same.get(0).number() + " (" + String.join(", ", names) + ")");
      }
    }
    return Stream.of(
            naming(
                "noNumber",
                paid.stream().filter(payee -> payee.number().isEmpty()).map(Payee::label)),
            naming("doubledNumber", doubled.stream()),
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
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(TEXTS.get(key, FirstFew.counting(all, MOST_NAMED)));
  }
}
