package org.shiftlens.ui.pay;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.Payout;
import org.shiftlens.attendance.totals.AccountHeading;
import org.shiftlens.attendance.totals.PayRow;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** Asks how many hours of a time account are paid in an open month. */
final class PayoutDialog {
  private static final Texts TEXTS = Texts.of(PayoutDialog.class);
  private static final Value.Typed<Duration> HOURS = Values.hours(1000);

  private final Workspace workspace;
  private final Accounts accounts;
  private final Tasks.Worker worker;
  private final Chooser<Integer> person;
  private final Chooser<YearMonth> month = new Chooser<>("payout-month", "", DisplayText::month);
  private final TextField hours = Controls.textField("payout-hours");
  private final Label state = Controls.paragraph("");
  private final ObjectProperty<Optional<Duration>> valid =
      new SimpleObjectProperty<>(Optional.empty());

  /** What the account would close with, were nothing paid out; null while that is counted. */
  private @Nullable Long available;

  /** Starts with the chosen row's person and the month in view, where there are such. */
  static void open(Workspace workspace, @Nullable PayRow row, @Nullable YearMonth inView) {
    Follower.outcome(workspace)
        .ifPresent(
            outcome -> {
              Accounts accounts = outcome.accounts();
              List<YearMonth> months =
                  new DateRange(
                          accounts.settings().firstOpen().orElse(accounts.firstMonth()).atDay(1),
                          accounts.lastMonth().atEndOfMonth())
                      .months();
              if (months.isEmpty() || outcome.listings().people().length == 0) {
                workspace.services().messages().inform(TEXTS.get("payout.noMonth"));
              } else {
                new PayoutDialog(workspace, accounts)
                    .show(
                        IntStream.of(outcome.listings().people()).boxed().toList(),
                        months,
                        row,
                        row == null ? inView : row.month());
              }
            });
  }

  private PayoutDialog(Workspace workspace, Accounts accounts) {
    this.workspace = workspace;
    this.accounts = accounts;
    this.worker = workspace.services().tasks().newWorker();
    this.person = new Chooser<>("payout-person", "", accounts.holders()::name);
  }

  private void show(
      List<Integer> people,
      List<YearMonth> months,
      @Nullable PayRow row,
      @Nullable YearMonth wanted) {
    person.offer(
        people, row != null && people.contains(row.holder()) ? row.holder() : people.get(0));
    month.offer(months, wanted != null && months.contains(wanted) ? wanted : months.get(0));
    person.onChoice(any -> count());
    month.onChoice(any -> count());
    hours.textProperty().addListener((property, old, text) -> check());
    state.setId("payout-state");
    state.setMinHeight(40);
    Prompt prompt =
        new Prompt(
            TEXTS.get("payout"),
            TEXTS.get("payout.help"),
            Controls.captioned(TEXTS.get("payout.person"), person),
            new HBox(
                12,
                Controls.captioned(AccountHeading.MONTH.label(), month),
                Controls.captioned(AccountHeading.HOURS.label(), hours)),
            state);
    Button button =
        prompt.confirm(TEXTS.get("payout.do"), () -> valid.get().ifPresent(this::store));
    button.setId("payout-confirm");
    button.disableProperty().bind(valid.map(Optional::isEmpty));
    prompt.ask();
    hours.requestFocus();
    count();
  }

  private List<Payout> entered() {
    return accounts.pay().payouts(person.getValue(), month.getValue());
  }

  private void count() {
    int holder = person.getValue();
    YearMonth wanted = month.getValue();
    long paid = entered().stream().mapToLong(payout -> payout.hours().toMillis()).sum();
    available = null;
    hours.setText(HOURS.spell(Duration.ofMillis(paid)));
    check();
    worker.start(
        TEXTS.get("payroll.counting"),
        progress ->
            accounts
                .of(holder)
                .in(wanted)
                .map(AccountMonth::time)
                .map(time -> time.closing() + time.overCeiling() + paid)
                .orElse(0L),
        found -> {
          available = found;
          check();
        },
        refusal -> state.setText(refusal.getMessage()));
  }

  private void check() {
    valid.set(Optional.empty());
    Long most = available;
    if (most == null) {
      return;
    }
    HoursFormat format = workspace.services().hoursFormat();
    String holds = TEXTS.get("payout.holds", format.signed(most));
    try {
      Duration typed = Objects.requireNonNull(HOURS.parser().parse(hours.getText()));
      if (typed.isNegative() || typed.toMillis() > Math.max(0, HoursFormat.MINUTES.round(most))) {
        state.setText(holds + " " + TEXTS.get("payout.tooMany"));
      } else if (typed.isZero() && entered().isEmpty()) {
        state.setText(holds);
      } else {
        Duration paid = Duration.ofMillis(Math.min(typed.toMillis(), Math.max(0, most)));
        state.setText(
            holds + " " + TEXTS.get("payout.leaves", format.signed(most - paid.toMillis())));
        valid.set(Optional.of(paid));
      }
    } catch (Refusal refusal) {
      state.setText(refusal.getMessage());
    }
  }

  /** It takes the place of what was entered for that person and month. */
  private void store(Duration length) {
    List<Payout> replaced = entered();
    Payout payout = new Payout(accounts.holders().key(person.getValue()), month.getValue(), length);
    workspace.editList(
        Lens.of(PaySettings.class, PaySettings::payouts),
        payouts -> {
          payouts.removeAll(replaced);
          if (!length.isZero()) {
            payouts.add(payout);
          }
        });
  }
}
