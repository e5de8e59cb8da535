package org.shiftlens.attendance.pay;

import java.util.List;
import java.util.Optional;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.settings.Value;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * What the payroll file does with a pay type. Overtime that is left out is saved: it stays on the
 * time account.
 *
 * @param code the company's number for it; may be empty
 */
public record WageType(PayType type, String code, boolean leftOut) {
  private static final String LEFT_OUT = "none";

  static final Value<List<WageType>> LIST =
      new Value.Items<>(
          "TYPE=CODE",
          Value.Arity.REPEATED,
          WageType::parse,
          each -> each.type.label() + "=" + (each.leftOut ? LEFT_OUT : each.code));

  private static WageType parse(String text) {
    int sign = text.indexOf('=');
    String code = Names.trim(text.substring(sign + 1));
    if (sign < 1 || code.isEmpty()) {
      throw new Refusal(Texts.of(WageType.class).get("badWageType", text));
    }
    boolean leftOut = code.equalsIgnoreCase(LEFT_OUT);
    return new WageType(PayType.named(text.substring(0, sign)), leftOut ? "" : code, leftOut);
  }

  static Optional<String> faultIn(List<WageType> all) {
    return all.stream()
        .filter(
            one ->
                all.stream().anyMatch(other -> other.type.equals(one.type) && !other.equals(one)))
        .findFirst()
        .map(twice -> Texts.of(WageType.class).get("twoWageTypes", twice.type.label()));
  }
}
