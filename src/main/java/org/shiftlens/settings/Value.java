package org.shiftlens.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * What a setting holds: how that is typed, spelled, checked and edited. {@link Values} has the
 * usual ones.
 */
public sealed interface Value<T> {
  /** How an option takes its arguments. */
  enum Arity {
    ONE,
    /** The option is given once for each. */
    REPEATED,
    /** They may also be parted by commas. */
    LISTED,
    /** They may also follow one option. */
    SEVERAL
  }

  /** Makes what edits each sort of value. */
  interface Editors<R> {
    R column(Column value, Lens<ColumnRef> lens);

    R columns(Columns value, Lens<List<ColumnRef>> lens);

    <T> R oneOf(OneOf<T> value, Lens<T> lens);

    <T> R typed(Typed<T> value, Lens<T> lens);

    R flag(Lens<Boolean> lens);
  }

  /** What stands for its argument in the help. */
  String placeholder();

  default Arity arity() {
    return Arity.ONE;
  }

  /** Reads an option's arguments, or throws a {@link Refusal} that says what is expected. */
  @Nullable T parse(List<String> arguments);

  /** For people to read; empty if nothing is set. */
  String spell(T value);

  default Optional<String> fault(T value) {
    return Optional.empty();
  }

  <R> R edit(Editors<R> editors, Lens<T> lens);

  /** Columns of a table, which may be {@link Automatic}. */
  sealed interface OfColumns<T> extends Value<T> {
    Slot slot();

    boolean automatic();

    List<ColumnRef> named(T value);

    @Override
    default String placeholder() {
      return "COL";
    }

    @Override
    default String spell(T value) {
      return named(value).stream().map(ColumnRef::name).collect(Collectors.joining(", "));
    }
  }

  /** One column, or none. */
  record Column(Slot slot, boolean automatic) implements OfColumns<ColumnRef> {
    @Override
    public List<ColumnRef> named(ColumnRef value) {
      return List.of(value);
    }

    @Override
    public @Nullable ColumnRef parse(List<String> arguments) {
      return arguments.isEmpty() ? null : new ColumnRef(arguments.get(0));
    }

    @Override
    public <R> R edit(Editors<R> editors, Lens<ColumnRef> lens) {
      return editors.column(this, lens);
    }
  }

  /** Any columns, in order. */
  record Columns(Slot slot, boolean automatic, Arity arity) implements OfColumns<List<ColumnRef>> {
    @Override
    public List<ColumnRef> named(List<ColumnRef> value) {
      return value;
    }

    @Override
    public List<ColumnRef> parse(List<String> arguments) {
      return arguments.stream().map(ColumnRef::new).toList();
    }

    @Override
    public <R> R edit(Editors<R> editors, Lens<List<ColumnRef>> lens) {
      return editors.columns(this, lens);
    }
  }

  /**
   * One of some values.
   *
   * @param offered in the form, beside the one that is set
   * @param accepted on the command line, each by its {@code argument}
   */
  record OneOf<T>(
      List<T> offered, Function<T, String> label, List<T> accepted, Function<T, String> argument)
      implements Value<T> {
    private static final int LONGEST_PLACEHOLDER = 30;

    @Override
    public String placeholder() {
      String all =
          accepted.stream()
              .map(argument)
              .filter(name -> !name.equals("automatic"))
              .collect(Collectors.joining("|"));
      return all.length() > LONGEST_PLACEHOLDER ? "NAME" : all;
    }

    @Override
    public T parse(List<String> arguments) {
      return accepted.stream()
          .filter(value -> argument.apply(value).equalsIgnoreCase(arguments.get(0)))
          .findFirst()
          .orElseThrow(
              () ->
                  new Refusal(
                      Texts.of(Value.class)
                          .get(
                              "unknownChoice",
                              arguments.get(0),
                              accepted.stream().map(argument).collect(Collectors.joining(", ")))));
    }

    @Override
    public String spell(T value) {
      return label.apply(value);
    }

    @Override
    public <R> R edit(Editors<R> editors, Lens<T> lens) {
      return editors.oneOf(this, lens);
    }
  }

  /**
   * Turns typed text into a value, or null; throws a {@link Refusal} that says what is expected.
   */
  @FunctionalInterface
  interface Parser<T> {
    @Nullable T parse(String text);
  }

  /**
   * A value that is typed, the same way in the form and on the command line.
   *
   * @param ifEmpty what an empty field shows
   */
  record Typed<T>(
      String placeholder,
      Parser<T> parser,
      Function<T, String> spelling,
      Function<T, Optional<String>> range,
      Supplier<String> ifEmpty)
      implements Value<T> {
    public Typed(String placeholder, Parser<T> parser, Function<T, String> spelling) {
      this(placeholder, parser, spelling, any -> Optional.empty(), () -> "");
    }

    @Override
    public @Nullable T parse(List<String> arguments) {
      return parser.parse(arguments.get(0));
    }

    @Override
    public String spell(T value) {
      return spelling.apply(value);
    }

    @Override
    public Optional<String> fault(T value) {
      return range.apply(value);
    }

    @Override
    public <R> R edit(Editors<R> editors, Lens<T> lens) {
      return editors.typed(this, lens);
    }
  }

  /** Yes or no. Its option takes no argument. */
  record Flag() implements Value<Boolean> {
    @Override
    public String placeholder() {
      return "";
    }

    @Override
    public Boolean parse(List<String> arguments) {
      return true;
    }

    @Override
    public String spell(Boolean value) {
      return Texts.of(Value.class).get(value ? "yes" : "no");
    }

    @Override
    public <R> R edit(Editors<R> editors, Lens<Boolean> lens) {
      return editors.flag(lens);
    }
  }

  /** A list, each of whose items is one argument. The form must bring an editor for it. */
  record Items<E>(
      String placeholder, Arity arity, Function<String, E> parser, Function<E, String> spelling)
      implements Value<List<E>> {
    @Override
    public List<E> parse(List<String> arguments) {
      return arguments.stream().map(parser).toList();
    }

    @Override
    public String spell(List<E> items) {
      return items.stream()
          .map(spelling)
          .filter(text -> !text.isEmpty())
          .collect(Collectors.joining("; "));
    }

    @Override
    public <R> R edit(Editors<R> editors, Lens<List<E>> lens) {
      throw new IllegalStateException("A list needs its own editor");
    }
  }
}
