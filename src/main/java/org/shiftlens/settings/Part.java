package org.shiftlens.settings;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** A method reference to a record's accessor. It is serializable so that its name can be read. */
@FunctionalInterface
public interface Part<R, T> extends Serializable {
  @Nullable T of(R owner);

  /** The record with another value for this component. */
  default R with(R owner, @Nullable T value) {
    try {
      Method describe = getClass().getDeclaredMethod("writeReplace");
      describe.setAccessible(true);
      String name = ((SerializedLambda) describe.invoke(this)).getImplMethodName();
      return Components.with(owner, name, value);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A part is the accessor of a public record", e);
    }
  }
}
