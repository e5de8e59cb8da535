package org.shiftlens.settings;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One value inside nested settings records, to read and to replace: {@code Lens.of(Counting.class,
 * Counting::grace)}. It starts at the one record of its owner's type, wherever that lies in a
 * project, so that a declaration need not know the records above it.
 */
public final class Lens<T> {
  /** Gives the owner with another value. */
  @FunctionalInterface
  public interface Setter<S, T> {
    S with(S owner, @Nullable T value);
  }

  private final Class<? extends Record> owner;
  private final Function<Record, @Nullable T> getter;
  private final Setter<Record, T> setter;

  private Lens(
      Class<? extends Record> owner,
      Function<Record, @Nullable T> getter,
      Setter<Record, T> setter) {
    this.owner = owner;
    this.getter = getter;
    this.setter = setter;
  }

  public static <S extends Record, T> Lens<T> of(Class<S> owner, Part<S, T> accessor) {
    return of(owner, accessor, accessor::with);
  }

  /** For a value that is not simply a component; the getter may be any function. */
  public static <S extends Record, T> Lens<T> of(
      Class<S> owner, Part<S, T> getter, Setter<S, T> setter) {
    return new Lens<>(
        owner,
        record -> getter.of(owner.cast(record)),
        (record, value) -> setter.with(owner.cast(record), value));
  }

  /** Reads null where this value is null, and must not be written then. */
  public <U> Lens<U> then(Part<T, U> accessor) {
    return new Lens<>(
        owner,
        record -> {
          T outer = getter.apply(record);
          return outer == null ? null : accessor.of(outer);
        },
        (record, value) -> setter.with(record, accessor.with(get(record), value)));
  }

  /** Whether records of the root's type have a place for it. */
  public boolean reaches(Record root) {
    return Components.pathTo(owner, root.getClass()) != null;
  }

  public @Nullable T find(Record root) {
    Record found = Components.find(owner, root);
    return found == null ? null : getter.apply(found);
  }

  /** For a value that is never null. */
  public T get(Record root) {
    return Objects.requireNonNull(find(root));
  }

  public <R extends Record> R with(R root, @Nullable T value) {
    return Components.change(owner, root, record -> setter.with(record, value));
  }
}
