package org.shiftlens.ui.form;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Part;

/**
 * One setting inside the project's nested records, to read and to replace: {@code
 * Lens.of(Project::records).then(RecordColumns::person)}. It spares every record a method for each
 * of its components.
 */
public final class Lens<T> {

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
    return new Lens<>(accessor, (project, value) -> accessor.with(project, value));
  }

  /** Reads null where this setting is null, and must not be written then. */
  public <U> Lens<U> then(Part<T, U> accessor) {
    return new Lens<>(
        project -> {
          T owner = find(project);
          return owner == null ? null : accessor.of(owner);
        },
        (project, value) -> with(project, accessor.with(get(project), value)));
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
}
