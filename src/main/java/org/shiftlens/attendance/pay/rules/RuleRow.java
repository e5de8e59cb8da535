package org.shiftlens.attendance.pay.rules;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.table.values.Flags;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** A rule as it is written: a text for each {@link RuleColumn}. */
public record RuleRow(List<String> cells) {
  private static final Texts TEXTS = Texts.of(RuleRow.class);
  private static final Value.Typed<Duration> HOURS = Values.hours(7 * 24);

  public RuleRow {
    cells = cells.stream().map(cell -> Names.trim(cell.replaceAll("\\p{Cc}+", " "))).toList();
  }

  /** A cell that cannot be read. */
  public static final class Fault extends Refusal {
    private static final long serialVersionUID = 1L;

    private final RuleColumn column;

    Fault(RuleColumn column, String message) {
      super(message);
      this.column = column;
    }

    public RuleColumn column() {
      return column;
    }
  }

  /** Cells that are not given are empty. */
  public static RuleRow of(String... first) {
    return new RuleRow(
        IntStream.range(0, RuleColumn.values().length)
            .mapToObj(at -> at < first.length ? first[at] : "")
            .toList());
  }

  /** In the current language. */
  public static RuleRow of(PayRule rule) {
    Threshold threshold = rule.threshold();
    return of(
        rule.type().label(),
        rule.effect().label(),
        rule.days().spell(),
        rule.hasWindow() ? DisplayText.time(rule.from()) : "",
        rule.hasWindow() ? rule.spellTo() : "",
        rule.nextMorning() ? TEXTS.get("rule.yes") : "",
        threshold == null ? "" : threshold.spellPast(),
        threshold == null ? "" : threshold.per().label(),
        threshold == null || threshold.most() == 0 ? "" : Threshold.hours(threshold.most()),
        rule.group(),
        String.join("; ", rule.departments()));
  }

  public String get(RuleColumn column) {
    return cells.get(column.ordinal());
  }

  public boolean isBlank() {
    return cells.stream().allMatch(String::isEmpty);
  }

  /**
   * Reads it as a rule.
   *
   * @param earlier the rules above it, which it must not contradict
   * @throws Fault at the first cell that is wrong
   */
  public PayRule read(List<PayRule> earlier) {
    PayType type = PayType.named(get(RuleColumn.TYPE));
    require(!type.name().isEmpty(), RuleColumn.TYPE, "rule.noType");
    require(type.isOfWork(), RuleColumn.TYPE, "rule.notWork");
    PayRule.Effect effect =
        read(RuleColumn.EFFECT, text -> RuleLabels.choice(PayRule.Effect.values(), text));
    boolean adds = effect == PayRule.Effect.ADDS;
    require(
        !(adds && type.is(PayType.Known.REGULAR))
            && earlier.stream()
                .noneMatch(other -> other.type().equals(type) && other.effect() != effect),
        RuleColumn.EFFECT,
        "rule.bothEffects");
    require(adds || get(RuleColumn.GROUP).isEmpty(), RuleColumn.GROUP, "rule.groupAdds");
    RuleDays days = read(RuleColumn.DAYS, RuleDays::parse);
    long from = read(RuleColumn.FROM, RuleRow::clock);
    long to = read(RuleColumn.TO, RuleRow::clock);
    boolean nextMorning =
        read(
            RuleColumn.NEXT_MORNING,
            text ->
                !text.isEmpty()
                    && Flags.read(Cell.ofText(text))
                        .orElseThrow(() -> new Refusal(TEXTS.get("rule.notYes"))));
    return new PayRule(
        type,
        effect,
        days,
        from,
        to > from ? to : to + Millis.DAY,
        nextMorning,
        threshold(),
        get(RuleColumn.GROUP),
        Stream.of(get(RuleColumn.DEPARTMENTS).split("[,;]", -1))
            .map(Names::trim)
            .filter(name -> !name.isEmpty())
            .toList());
  }

  private @Nullable Threshold threshold() {
    String past = get(RuleColumn.PAST);
    if (past.isEmpty() && get(RuleColumn.MOST).isEmpty()) {
      require(get(RuleColumn.PER).isEmpty(), RuleColumn.PAST, "rule.noPast");
      return null;
    }
    String[] sum = past.split("\\+", 2);
    Threshold.Basis basis =
        RuleLabels.find(Threshold.Basis.values(), sum[0]).orElse(Threshold.Basis.NONE);
    long hours =
        read(
            RuleColumn.PAST,
            text ->
                length(
                    basis == Threshold.Basis.NONE ? text : sum.length > 1 ? sum[1] : "",
                    "rule.notPast"));
    long most = read(RuleColumn.MOST, text -> length(text, "rule.notHours"));
    require(most > 0 || get(RuleColumn.MOST).isEmpty(), RuleColumn.MOST, "rule.notHours");
    Threshold.Per per =
        read(RuleColumn.PER, text -> RuleLabels.choice(Threshold.Per.values(), text));
    require(
        basis != Threshold.Basis.CONTRACT || per == Threshold.Per.WEEK,
        RuleColumn.PER,
        "rule.weeklyContract");
    return new Threshold(basis, hours, most, per);
  }

  private static long clock(String text) {
    return text.isEmpty()
        ? 0
        : Objects.requireNonNull(Values.clock().parse(List.of(text))).toSecondOfDay()
            * Millis.SECOND;
  }

  private static long length(String text, String otherwise) {
    try {
      return Optional.ofNullable(HOURS.parser().parse(text))
          .filter(length -> HOURS.fault(length).isEmpty())
          .orElseThrow(() -> new Refusal(text))
          .toMillis();
    } catch (Refusal e) {
      throw new Refusal(TEXTS.get(otherwise), e);
    }
  }

  private <T> T read(RuleColumn column, Function<String, T> parser) {
    try {
      return parser.apply(get(column));
    } catch (Refusal e) {
      throw new Fault(column, e.getMessage());
    }
  }

  private static void require(boolean holds, RuleColumn column, String otherwise) {
    if (!holds) {
      throw new Fault(column, TEXTS.get(otherwise));
    }
  }
}
