package org.shiftlens.ui.form;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;

/**
 * One setting inside the project's nested records, to read and to replace: {@code
 * Lens.of(Project::records).then(RecordColumns::person)}. It spares every record a method for each
 * of its components.
 */
public final class Lens<T> {
  /** A method reference to a record's accessor. It is serializable so that its name can be read. */
  @FunctionalInterface
  public interface Part<R, T> extends Serializable {
    @Nullable T of(R owner);
  }

  /** Gives the project with another value. */
  @FunctionalInterface
  public interface Setter<T> {
    Project with(Project project, @Nullable T value);
  }

  private final Part<Project, T> getter;
  private final Setter<T> setter;

  /** For a setting that is not simply a component; the getter may be any function. */
  public Lens(Part<Project, T> getter, Setter<T> setter) {
    this.getter = getter;
    this.setter = setter;
  }

  public static <T> Lens<T> of(Part<Project, T> accessor) {
    return new Lens<>(accessor, (project, value) -> replace(project, accessor, value));
  }

  /** Reads null where this setting is null, and must not be written then. */
  public <U> Lens<U> then(Part<T, U> accessor) {
    return new Lens<>(
        project -> {
          T owner = find(project);
          return owner == null ? null : accessor.of(owner);
        },
        (project, value) -> with(project, replace(get(project), accessor, value)));
  }

  public @Nullable T find(Project project) {
    return getter.of(project);
  }

  /** For a setting that is never null. */
  public T get(Project project) {
    return Objects.requireNonNull(find(project));
  }

  public Project with(Project project, @Nullable T value) {
    return setter.with(project, value);
  }

  @SuppressWarnings("unchecked") // The canonical constructor of an R makes an R.
  private static <R, V> R replace(R owner, Part<R, V> accessor, @Nullable V value) {
    try {
      Method describe = accessor.getClass().getDeclaredMethod("writeReplace");
      describe.setAccessible(true);
      String name = ((SerializedLambda) describe.invoke(accessor)).getImplMethodName();
      RecordComponent[] components = owner.getClass().getRecordComponents();
      int replaced = Stream.of(components).map(RecordComponent::getName).toList().indexOf(name);
      Object[] values = new Object[components.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = components[i].getAccessor().invoke(owner);
      }
      values[Objects.checkIndex(replaced, values.length)] = value;
      Class<?>[] types =
          Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
      return (R) owner.getClass().getDeclaredConstructor(types).newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A lens takes only the accessors of public records", e);
    }
  }
}
