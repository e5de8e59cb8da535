package org.shiftlens.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** Where a setting lies, what it holds and when it counts. It is complete once its enum is. */
public final class Declaration<T> {
  /** An option without a value, which gives the setting this one. */
  public record Switch<T>(String name, T value) {}

  private final Lens<T> lens;
  private final Value<T> value;
  private final List<Switch<T>> switches = new ArrayList<>();
  private @Nullable Section section;
  private @Nullable String optionName;
  private @Nullable Setting needed;
  private @Nullable Lens<Boolean> condition;
  private Function<T, Optional<String>> rule = any -> Optional.empty();
  private boolean required;
  private boolean windowOnly;
  private boolean greyed;

  private Declaration(Lens<T> lens, Value<T> value) {
    this.lens = lens;
    this.value = value;
  }

  public static <T> Declaration<T> declare(Lens<T> lens, Value<T> value) {
    return new Declaration<>(lens, value);
  }

  public static <S extends Record, T> Declaration<T> declare(
      Class<S> owner, Part<S, T> accessor, Value<T> value) {
    return declare(Lens.of(owner, accessor), value);
  }

  /** Its place in the form. */
  public Declaration<T> in(Section section) {
    this.section = section;
    return this;
  }

  /** Where the option is not named as the constant is. */
  public Declaration<T> option(String name) {
    this.optionName = name;
    return this;
  }

  /** Switches take the place of an option with a value. */
  public Declaration<T> switched(String name, T to) {
    switches.add(new Switch<>(name, to));
    return this;
  }

  public Declaration<T> windowOnly() {
    this.windowOnly = true;
    return this;
  }

  /** A column that must be chosen, or any other option that the command line must give. */
  public Declaration<T> required() {
    this.required = true;
    return this;
  }

  /** It counts only while this holds, and its field is hidden otherwise. */
  public <S extends Record> Declaration<T> when(Class<S> owner, Part<S, Boolean> holds) {
    this.condition = Lens.of(owner, holds);
    return this;
  }

  /** Its field is greyed out, and not hidden, while it does not count. */
  public Declaration<T> greyed() {
    this.greyed = true;
    return this;
  }

  /** It counts only with a table or with another setting, without which its option is refused. */
  public Declaration<T> needs(Setting other) {
    this.needed = other;
    return this;
  }

  /** Takes what is wrong with a value, beyond what its type knows. */
  public Declaration<T> checked(Function<T, Optional<String>> fault) {
    this.rule = fault;
    return this;
  }

  public Lens<T> lens() {
    return lens;
  }

  public Value<T> value() {
    return value;
  }

  public List<Switch<T>> switches() {
    return List.copyOf(switches);
  }

  public @Nullable Section section() {
    return section;
  }

  public @Nullable Setting needed() {
    return needed;
  }

  public boolean isRequired() {
    return required;
  }

  public boolean isWindowOnly() {
    return windowOnly;
  }

  public boolean isGreyed() {
    return greyed;
  }

  @Nullable String optionName() {
    return optionName;
  }

  /** The table that it is about, if any. */
  public @Nullable Slot slot() {
    return value instanceof Value.OfColumns<?> columns
        ? columns.slot()
        : section instanceof Slot own
            ? own
            : section instanceof Section.Rare rare ? rare.slot() : null;
  }

  public boolean isAutomatic() {
    return value instanceof Value.OfColumns<?> columns && columns.automatic();
  }

  /** Whether its own condition holds, whatever tables there are. */
  public boolean applies(Record root) {
    return condition == null || Objects.equals(condition.find(root), true);
  }

  /** Whether it has an effect, given settings whose automatic columns have been found. */
  public boolean counts(Record root, Inputs inputs) {
    Slot slot = slot();
    return lens.reaches(root)
        && (slot == null || inputs.has(slot))
        && applies(root)
        && hasWhatItNeeds(root, inputs);
  }

  public boolean hasWhatItNeeds(Record root, Inputs inputs) {
    return needed instanceof Declared other
        ? other.declaration().isSet(root)
        : !(needed instanceof Slot slot) || inputs.has(slot);
  }

  public boolean isSet(Record root) {
    return !Objects.equals(lens.find(root), false) && !spell(root).isEmpty();
  }

  /** Its value in words; empty if it has none. */
  public String spell(Record root) {
    T own = lens.find(root);
    return own == null ? "" : value.spell(own);
  }

  /** The columns that it names. */
  public List<ColumnRef> columns(Record root) {
    T own = lens.find(root);
    return own != null && value instanceof Value.OfColumns<T> columns
        ? columns.named(own)
        : List.of();
  }

  /**
   * The root without a column that this can do without and that the table lacks, to be found again.
   */
  public <R extends Record> R releasedFrom(Table table, R root) {
    boolean lost =
        isAutomatic() && columns(root).stream().anyMatch(column -> Refit.misses(column, table));
    return lost ? lens.with(root, value.parse(List.of())) : root;
  }

  Optional<String> fault(Record root) {
    T own = lens.find(root);
    return own == null ? Optional.empty() : value.fault(own).or(() -> rule.apply(own));
  }
}
