package org.shiftlens.settings;

import java.lang.reflect.RecordComponent;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies settings records with one component changed, which spares each a method for each. */
final class Components {
  private Components() {}

  @SuppressWarnings("unchecked") // The canonical constructor of an R makes an R.
  static <R> R with(R owner, String name, @Nullable Object value)
      throws ReflectiveOperationException {
    RecordComponent[] components = owner.getClass().getRecordComponents();
    int replaced = Stream.of(components).map(RecordComponent::getName).toList().indexOf(name);
    Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = components[i].getAccessor().invoke(owner);
    }
    values[Objects.checkIndex(replaced, values.length)] = value;
    Class<?>[] types = Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
    return (R) owner.getClass().getDeclaredConstructor(types).newInstance(values);
  }

  /** Changes each record of a type that lies within the root, at any depth. */
  static <R, S> R changeAll(R root, Class<S> type, UnaryOperator<S> change)
      throws ReflectiveOperationException {
    R changed = root;
    for (RecordComponent component : root.getClass().getRecordComponents()) {
      if (component.getAccessor().invoke(root) instanceof Record inner) {
        Object value =
            type.isInstance(inner)
                ? change.apply(type.cast(inner))
                : changeAll(inner, type, change);
        changed = value.equals(inner) ? changed : with(changed, component.getName(), value);
      }
    }
    return changed;
  }

  /** A record of what becomes of each component of one, beside the same component of the other. */
  static <R extends Record> R map(R one, R other, BinaryOperator<@Nullable Object> pick) {
    try {
      R changed = one;
      for (RecordComponent component : one.getClass().getRecordComponents()) {
        Object own = component.getAccessor().invoke(one);
        Object value = pick.apply(own, component.getAccessor().invoke(other));
        changed = Objects.equals(value, own) ? changed : with(changed, component.getName(), value);
      }
      return changed;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Settings records must be public", e);
    }
  }
}
