package org.shiftlens.project;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.ColumnRef;

/** How settings records look as JSON. The records themselves know nothing of it. */
final class ProjectJson {
  private ProjectJson() {}

  /** Paths are written relative to the folder. A missing or unknown setting fails the reading. */
  static ObjectMapper mapper(Path folder) {
    SimpleModule settings =
        new SimpleModule()
            .addSerializer(ColumnRef.class, ToStringSerializer.instance)
            .addDeserializer(ColumnRef.class, new FromText<>(ColumnRef::new))
            .addSerializer(CellRef.class, ToStringSerializer.instance)
            .addDeserializer(
                CellRef.class, new FromText<>(name -> CellRef.parse(name).orElseThrow()))
            .addSerializer(Path.class, new RelativePath(folder))
            .addDeserializer(Path.class, new FromText<>(path -> StoredPath.resolve(path, folder)))
            .setMixInAnnotation(Source.class, SourceKinds.class);
    StreamReadConstraints pastedTablesFit =
        StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();
    return JsonMapper.builder(JsonFactory.builder().streamReadConstraints(pastedTablesFit).build())
        .defaultPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new Lines()))
        .addModules(new JavaTimeModule(), settings)
        .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
        .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
        .disable(
            SerializationFeature.WRITE_DATES_AS_TIMESTAMPS,
            SerializationFeature.WRITE_DURATIONS_AS_TIMESTAMPS,
            SerializationFeature.FAIL_ON_EMPTY_BEANS)
        .disable(SerializationFeature.FAIL_ON_ORDER_MAP_BY_INCOMPARABLE_KEY)
        .enable(
            DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
            DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
            DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .build();
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Source.OnDisk.class, name = "files"),
    @JsonSubTypes.Type(value = Source.InProject.class, name = "cells")
  })
  private interface SourceKinds {}

  /** A line for each setting, and one for each person of a closed month. */
  private static final class Lines implements DefaultPrettyPrinter.Indenter {
    private static final int DEEPEST = 5;

    @Override
    public void writeIndentation(JsonGenerator out, int level) throws IOException {
      // An object's last brace is written with the level of what holds it.
      JsonStreamContext inner = out.getOutputContext();
      boolean endsInline =
          level == DEEPEST - 1
              && !inner.getParent().inArray()
              && Stream.iterate(inner, Objects::nonNull, JsonStreamContext::getParent)
                      .filter(JsonStreamContext::inObject)
                      .count()
                  == DEEPEST;
      if (level < DEEPEST && !endsInline) {
        DefaultIndenter.SYSTEM_LINEFEED_INSTANCE.writeIndentation(out, level);
      } else {
        out.writeRaw(' ');
      }
    }

    @Override
    public boolean isInline() {
      return false;
    }
  }

  private static final class FromText<T> extends JsonDeserializer<T> {
    private final Function<String, T> parse;

    FromText(Function<String, T> parse) {
      this.parse = parse;
    }

    @Override
    public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      return parse.apply(context.readValue(parser, String.class));
    }
  }

  private static final class RelativePath extends JsonSerializer<Path> {
    private final Path folder;

    RelativePath(Path folder) {
      this.folder = folder;
    }

    @Override
    public void serialize(Path path, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeString(StoredPath.of(path, folder));
    }
  }
}
