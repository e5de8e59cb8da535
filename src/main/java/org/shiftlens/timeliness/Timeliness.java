package org.shiftlens.timeliness;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.guess.Guess;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Amount;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * Checks whether ends follow starts soon enough.
 *
 * @param earlierEnd null until the user has chosen, for there is no safe default
 * @param difference whether each check also gives the time from start to end
 * @param lanes the columns by which the timeline goes; if none, each row has a lane
 */
public record Timeliness(
    List<Check> checks, @Nullable EarlierEnd earlierEnd, boolean difference, List<ColumnRef> lanes)
    implements Analysis {
  public static final Timeliness DEFAULT =
      new Timeliness(List.of(Check.BLANK), null, false, List.of());

  private static final Texts TEXTS = Texts.of(Timeliness.class);

  public Timeliness {
    checks = List.copyOf(checks);
    lanes = List.copyOf(lanes);
  }

  /**
   * Keeps the columns that a newly loaded table has. If no check fits, the first gets guessed ones.
   * An allowance is a rule of the company, and is never guessed.
   */
  public Timeliness adaptedTo(Slot loaded, Inputs inputs) {
    if (loaded != Slot.CHECKED) {
      return this;
    }
    Table table = inputs.get(loaded);
    boolean anyFits = checks.stream().anyMatch(check -> check.fits(table));
    if (anyFits && table.hasAll(lanes)) {
      return this;
    }
    List<Check> adapted = new ArrayList<>(checks.isEmpty() ? DEFAULT.checks : checks);
    if (!anyFits) {
      adapted.set(0, guess(adapted.get(0), table));
    }
    return new Timeliness(
        adapted, anyFits ? earlierEnd : null, difference, Guess.records(table).person());
  }

  @Override
  public List<Slot> slots() {
    return List.of(Slot.CHECKED);
  }

  @Override
  public List<Declared> settings() {
    return List.of(TimelinessField.values());
  }

  @Override
  public Outcome run(Inputs inputs, Memo memo, Progress progress) {
    List<Amount> allowances = validate(inputs);
    Table table = inputs.get(Slot.CHECKED);
    SettingsCheck settings = new SettingsCheck(inputs);
    List<Rule> rules = new ArrayList<>();
    for (int i = 0; i < checks.size(); i++) {
      Progress reading = progress.part(0.5 * i / checks.size(), 0.5 * (i + 1) / checks.size());
      TimeField start = memo.get(read(checks.get(i).start(), inputs), reading.part(0, 0.5));
      TimeField end = memo.get(read(checks.get(i).end(), inputs), reading.part(0.5, 1));
      Rule rule = new Rule(start, end, allowances.get(i), earlierEnd, inputs.zone());
      rule.check(settings, i);
      rules.add(rule);
    }
    settings.conclude();
    List<Verdicts> verdicts = new ArrayList<>();
    for (Rule rule : rules) {
      double done = 0.5 + 0.5 * verdicts.size() / rules.size();
      verdicts.add(memo.get(rule, progress.part(done, done + 0.5 / rules.size())));
    }
    return new TimelinessOutcome(this, table, verdicts, inputs.zone(), memo);
  }

  /** Gives each check's allowance. */
  private List<Amount> validate(Inputs inputs) {
    SettingsCheck settings = new SettingsCheck(inputs);
    if (!settings.table(Slot.CHECKED)) {
      settings.conclude();
    }
    Table table = inputs.get(Slot.CHECKED);
    settings.declared(settings(), this);
    List<Amount> allowances = new ArrayList<>();
    for (int i = 0; i < checks.size(); i++) {
      ColumnRef start = checks.get(i).start();
      ColumnRef end = checks.get(i).end();
      settings.column(CheckPart.START.of(i), Slot.CHECKED, start);
      settings.column(CheckPart.END.of(i), Slot.CHECKED, end);
      if (start != null && end != null) {
        settings.that(
            start.indexIn(table) != end.indexIn(table), CheckPart.END.of(i), TEXTS, "sameColumn");
      }
      try {
        allowances.add(Amount.parse(checks.get(i).allowed()));
      } catch (Refusal unreadable) {
        settings.fail(CheckPart.ALLOWED.of(i), unreadable.getMessage());
      }
    }
    settings.conclude();
    return allowances;
  }

  private static TimeField.Read read(@Nullable ColumnRef column, Inputs inputs) {
    Table table = inputs.get(Slot.CHECKED);
    return new TimeField.Read(table, Objects.requireNonNull(column).indexIn(table), inputs.zone());
  }

  /** The first two columns of dates, or else of times. */
  private static Check guess(Check check, Table table) {
    return Stream.of(false, true)
        .map(timeOfDay -> TimeField.columnsOf(table, timeOfDay))
        .filter(columns -> columns.size() >= 2)
        .map(columns -> new Check(check.name(), columns.get(0), columns.get(1), check.allowed()))
        .findFirst()
        .orElse(new Check(check.name(), null, null, check.allowed()));
  }
}
