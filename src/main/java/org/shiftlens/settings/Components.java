package org.shiftlens.settings;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.RecordParts;

/** Finds and copies nested settings records, which spares each a method for each component. */
final class Components {

  private Components() {}

  /** The components that lead from one type of record to the first place of another, or null. */
  static @Nullable List<RecordComponent> pathTo(Class<?> wanted, Class<?> root) {
    if (root == wanted) {
      return new ArrayList<>();
    }
    for (RecordComponent component : RecordParts.componentsOf(root)) {
      List<RecordComponent> rest =
          component.getType().isRecord() ? pathTo(wanted, component.getType()) : null;
      if (rest != null) {
        rest.add(0, component);
        return rest;
      }
    }
    return null;
  }

  static <S> @Nullable S find(Class<S> wanted, Record root) {
    List<RecordComponent> path = pathTo(wanted, root.getClass());
    Object found = path == null ? null : root;
    for (int step = 0; path != null && found != null && step < path.size(); step++) {
      found = RecordParts.read(path.get(step), found);
    }
    return wanted.cast(found);
  }

  /** The root with the record of that type changed; the same if it has none. */
  @SuppressWarnings("unchecked") // Where the root is the wanted record, R is S.
  static <R, S> R change(Class<S> wanted, R root, Function<S, ?> change) {
    if (wanted.isInstance(root)) {
      return (R) change.apply(wanted.cast(root));
    }
    List<RecordComponent> path = pathTo(wanted, root.getClass());
    Object inner = path == null ? null : RecordParts.read(path.get(0), root);
    return path == null || inner == null
        ? root
        : with(root, path.get(0).getName(), change(wanted, inner, change));
  }

  static <R> R with(R owner, String name, @Nullable Object value) {
    return rebuilt(
        owner,
        component -> component.getName().equals(name) ? value : RecordParts.read(component, owner));
  }

  /** A record of the same type, with the given value for each component. */
  @SuppressWarnings("unchecked") // The canonical constructor of an R makes an R.
  static <R> R rebuilt(R like, Function<RecordComponent, @Nullable Object> valueOf) {
    List<RecordComponent> components = RecordParts.componentsOf(like.getClass());
    try {
      return (R)
          like.getClass()
              .getDeclaredConstructor(
                  components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
              .newInstance(components.stream().map(valueOf).toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Settings records must be public", e);
    }
  }
}
