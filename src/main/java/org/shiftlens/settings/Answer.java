package org.shiftlens.settings;

import java.util.List;
import java.util.function.UnaryOperator;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/**
 * One way to settle a question or to read a file, and the change of settings that it stands for.
 *
 * @param argument what the setting's option takes for it; empty if that is another option's job
 */
public record Answer(String label, String argument, Change<?> change) {
  /** A change of the one settings record of its type in a project. */
  public record Change<S extends Record>(Class<S> owner, UnaryOperator<S> edit) {}

  /** The answer that gives a component of a settings record a value. */
  public static <S extends Record, T> Answer setting(
      String label, String argument, Class<S> owner, Part<S, T> part, T value) {
    return new Answer(label, argument, new Change<>(owner, settings -> part.with(settings, value)));
  }

  /** The same for a constant, which has its own label and argument. */
  public static <S extends Record, T extends Enum<T> & Labelled> Answer choosing(
      Class<S> owner, Part<S, T> part, T value) {
    return setting(value.label(), Choice.argumentOf(value), owner, part, value);
  }

  /** The answer that an automatic column is not to be used. */
  public static <S extends Record> Answer without(Class<S> owner, Part<S, ColumnRef> part) {
    return setting(Texts.of(Answer.class).get("withoutColumn"), "", owner, part, Automatic.NONE);
  }

  /** The same for a list of automatic columns. */
  public static <S extends Record> Answer withoutAny(
      Class<S> owner, Part<S, List<ColumnRef>> part) {
    return setting(
        Texts.of(Answer.class).get("withoutColumn"), "", owner, part, List.of(Automatic.NONE));
  }

  /** The project, or any record of settings, with this answer given. */
  public <R extends Record> R applyTo(R settings) {
    return apply(settings, change);
  }

  private static <R extends Record, S extends Record> R apply(R settings, Change<S> change) {
    return Components.change(change.owner(), settings, change.edit());
  }
}
