package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.Settlement;
import org.shiftlens.attendance.people.People;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;

/** The closed months, by holder. */
final class History {
  private static final Texts TEXTS = Texts.of(History.class);

  /** A holder's part in a closed month. */
  record Entry(ClosedMonth month, @Nullable ClosedAccount account, List<Settlement> settlements) {
    /** As closed, or as its last difference was booked. */
    MonthFacts accepted() {
      if (!settlements.isEmpty()) {
        return settlements.get(settlements.size() - 1).accepted();
      }
      return stored();
    }

    /** What the differences that were booked in a later month have changed of the pay. */
    List<PayLine> paySettledIn(YearMonth later) {
      List<PayLine> changes = new ArrayList<>();
      MonthFacts before = stored();
      for (Settlement settlement : settlements) {
        if (settlement.bookedIn().equals(later) && !before.lacksPay()) {
          changes.addAll(settlement.accepted().pay());
          before.pay().forEach(line -> changes.add(line.negated()));
        }
        before = settlement.accepted();
      }
      return changes;
    }

    /** Says that some hours are a difference from this month. */
    String settlementNote() {
      return TEXTS.get("settlement", DisplayText.month(month.month()));
    }

    /** As closed. */
    MonthFacts stored() {
      return account == null ? MonthFacts.none(month.month().atEndOfMonth()) : account.facts();
    }
  }

  private final List<ClosedMonth> closed;
  private final Holders holders;
  private final List<Map<Integer, ClosedAccount>> accounts = new ArrayList<>();
  private final List<Map<Integer, List<Settlement>>> settlements = new ArrayList<>();

  History(People people, List<ClosedMonth> closed) {
    this.closed = closed;
    this.holders = new Holders(people, closed);
    for (ClosedMonth month : closed) {
      Map<Integer, ClosedAccount> ofHolder = new HashMap<>();
      for (ClosedAccount account : month.people()) {
        ClosedAccount twin = ofHolder.put(holders.find(account.person()), account);
        if (twin != null) {
          throw new Refusal(
              TEXTS.get(
                  "closed.samePerson",
                  DisplayText.month(month.month()),
                  String.join(" ", twin.person()),
                  String.join(" ", account.person())));
        }
      }
      accounts.add(ofHolder);
      settlements.add(
          month.settlements().stream()
              .collect(Collectors.groupingBy(each -> holders.find(each.person()))));
    }
  }

  Holders holders() {
    return holders;
  }

  /** One for each closed month. */
  List<Entry> of(int holder) {
    return IntStream.range(0, closed.size())
        .mapToObj(
            at ->
                new Entry(
                    closed.get(at),
                    accounts.get(at).get(holder),
                    settlements.get(at).getOrDefault(holder, List.of())))
        .toList();
  }
}
