package org.shiftlens.attendance.pay;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.guess.NumberGuess;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * What pay needs beside the days and a company's table of rules.
 *
 * @param format the one that the window offers first
 * @param personnelNumber of the staff table; it is {@link Automatic}
 */
public record PaySettings(
    Presets.Overtime overtime,
    Presets.Premiums premiums,
    List<WageType> wageTypes,
    PayrollFormat format,
    String company,
    @Nullable ColumnRef personnelNumber,
    List<Payout> payouts) {
  public static final PaySettings DEFAULT =
      new PaySettings(
          Presets.Overtime.NONE,
          Presets.Premiums.NONE,
          List.of(),
          PayrollFormat.PLAIN,
          "",
          null,
          List.of());

  public PaySettings {
    wageTypes = List.copyOf(wageTypes);
    payouts = List.copyOf(payouts);
  }

  public List<PayRule> presetRules() {
    return overtime == Presets.Overtime.NONE && premiums == Presets.Premiums.NONE
        ? List.of()
        : Presets.rules(overtime, premiums);
  }

  /** With an empty code if the type has none. */
  public WageType wageTypeOf(PayType type) {
    return wageTypes.stream()
        .filter(each -> each.type().equals(type))
        .findFirst()
        .orElseGet(() -> new WageType(type, "", false));
  }

  public PaySettings with(WageType changed) {
    List<WageType> all =
        Stream.concat(
                wageTypes.stream().filter(each -> !each.type().equals(changed.type())),
                Stream.of(changed).filter(each -> each.leftOut() || !each.code().isEmpty()))
            .sorted(Comparator.comparing(WageType::type, PayType.ORDER))
            .toList();
    return new PaySettings(overtime, premiums, all, format, company, personnelNumber, payouts);
  }

  public PaySettings withFile(PayrollFormat otherFormat, String otherCompany) {
    return new PaySettings(
        overtime, premiums, wageTypes, otherFormat, otherCompany, personnelNumber, payouts);
  }

  public PaySettings withPayouts(List<Payout> others) {
    return new PaySettings(overtime, premiums, wageTypes, format, company, personnelNumber, others);
  }

  public PaySettings withoutPresets() {
    return new PaySettings(
        Presets.Overtime.NONE,
        Presets.Premiums.NONE,
        wageTypes,
        format,
        company,
        personnelNumber,
        payouts);
  }

  /** As a run uses them. The staff table is searched only if the person columns hold no number. */
  public PaySettings completed(Inputs inputs, List<ColumnRef> person) {
    Table staff = inputs.find(Slot.STAFF);
    Table input = inputs.find(Slot.INPUT);
    ColumnRef number =
        staff == null || input == null
            ? null
            : Automatic.column(
                personnelNumber,
                staff,
                () ->
                    !input.hasAll(person) || NumberGuess.among(input, person).isPresent()
                        ? Optional.empty()
                        : NumberGuess.in(staff));
    return new PaySettings(overtime, premiums, wageTypes, format, company, number, payouts);
  }
}
