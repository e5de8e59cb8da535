package org.shiftlens.table;

import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks through nested settings records, so that none has to list its own parts. */
public final class RecordParts {
  private static final ClassValue<List<RecordComponent>> OF_TYPE =
      new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
          return List.of(type.getRecordComponents());
        }
      };

  private RecordParts() {}

  public static List<RecordComponent> componentsOf(Class<?> type) {
    return OF_TYPE.get(type);
  }

  /** A component of a record, and its value. */
  public record Part(RecordComponent component, @Nullable Object value) {}

  /** The components of a record and of every record within it, also in lists and maps. */
  public static Stream<Part> of(@Nullable Object value) {
    if (value instanceof Collection<?> items) {
      return items.stream().flatMap(RecordParts::of);
    }
    if (value instanceof Map<?, ?> map) {
      return of(map.values());
    }
    if (!(value instanceof Record)) {
      return Stream.empty();
    }
    return componentsOf(value.getClass()).stream()
        .map(component -> new Part(component, read(component, value)))
        .flatMap(part -> Stream.concat(Stream.of(part), of(part.value())));
  }

  public static @Nullable Object read(RecordComponent component, Object owner) {
    try {
      return component.getAccessor().invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Settings records must be public", e);
    }
  }
}
