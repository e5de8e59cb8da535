package org.shiftlens.project;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.write.AtomicFile;
import org.shiftlens.table.RecordParts;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The {@code .shiftlens} file: a {@link Project} as JSON, with a format version. */
public final class ProjectFile {
  public static final String EXTENSION = "shiftlens";

  private static final Texts TEXTS = Texts.of(ProjectFile.class);
  private static final String VERSION_KEY = "formatVersion";

  /** Version 2 adds closed months, so that a file of version 1 is one in which none is closed. */
  private static final int VERSION = 2;

  private ProjectFile() {}

  public static boolean isProject(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith("." + EXTENSION);
  }

  /** Saves atomically, with sources relative to the file. */
  public static void save(Project project, Path file) {

    ObjectMapper json = ProjectJson.mapper(folderOf(file));
    ObjectNode root = json.createObjectNode().put(VERSION_KEY, VERSION);
    ObjectNode settings = json.valueToTree(project);
    root.setAll(settings);
    AtomicFile.writeDurably(
        file,
        out -> out.write((json.writeValueAsString(root) + "\n").getBytes(StandardCharsets.UTF_8)));
  }

  public static Project open(Path file) {
    ObjectMapper json = ProjectJson.mapper(folderOf(file));
    try (InputStream in = Disk.patiently(file, () -> Files.newInputStream(file))) {
      JsonNode tree = json.readTree(in);
      if (!(tree instanceof ObjectNode root) || root.path(VERSION_KEY).intValue() < 1) {
        throw new Refusal(TEXTS.get("notAProject", file));
      }
      if (root.remove(VERSION_KEY).intValue() > VERSION) {
        throw new Refusal(TEXTS.get("newerProject", file));
      }

      ObjectNode defaults = json.valueToTree(Project.empty());
      // The zone has no default here: the computer's own would change the figures.
      fillIn(root, defaults.without("zone"));
      ObjectNode automatic = json.valueToTree(ImportChoices.AUTOMATIC);
      for (JsonNode source : root.path("sources")) {
        if (source.get("choices") instanceof ObjectNode choices) {
          fillIn(choices, automatic);
        }
        if (source.has("files") && source instanceof ObjectNode onDisk) {
          onDisk.putIfAbsent("monthGivenFor", onDisk.nullNode());
        }
      }
      for (JsonNode correction : root.path("attendance").path("corrections")) {
        if (correction instanceof ObjectNode own) {
          own.putIfAbsent("leave", own.nullNode());
        }
      }
      root.at("/attendance/accounts/closed")
          .forEach(month -> fillInLists(month, ClosedMonth.class));
      return whole(json.treeToValue(root, Project.class), file);
    } catch (JsonMappingException e) {
      String path =
          e.getPath().stream()
              .map(
                  step ->
                      step.getFieldName() == null
                          ? Integer.toString(step.getIndex())
                          : step.getFieldName())
              .collect(Collectors.joining("."));
      throw new Refusal(TEXTS.get("damagedSetting", file, path), e);
    } catch (JacksonException e) {
      throw new Refusal(
          TEXTS.get("damagedText", file, e.getLocation() == null ? 1 : e.getLocation().getLineNr()),
          e);
    } catch (NoSuchFileException e) {
      throw new Refusal(TEXTS.get("noProject", file), e);
    } catch (IOException e) {
      throw new Refusal(TEXTS.get("unreadableProject", file), e);
    }
  }

  /**
   * A setting that the file does not name has its default, so a new setting needs no new format.
   */
  private static void fillIn(ObjectNode settings, ObjectNode defaults) {
    for (Map.Entry<String, JsonNode> usual : defaults.properties()) {
      if (settings.putIfAbsent(usual.getKey(), usual.getValue()) instanceof ObjectNode own
          && usual.getValue() instanceof ObjectNode inner) {
        fillIn(own, inner);
      }
    }
  }

  /** A list that a later release stores with closed months is empty in those closed before it. */
  private static void fillInLists(JsonNode stored, Class<?> type) {
    if (!(stored instanceof ObjectNode own) || !type.isRecord()) {
      return;
    }
    for (RecordComponent component : RecordParts.componentsOf(type)) {
      if (component.getType() == List.class
          && component.getGenericType() instanceof ParameterizedType list
          && list.getActualTypeArguments()[0] instanceof Class<?> item) {
        own.putIfAbsent(component.getName(), own.arrayNode());
        own.path(component.getName()).forEach(each -> fillInLists(each, item));
      } else {
        fillInLists(own.path(component.getName()), component.getType());
      }
    }
  }

  private static Project whole(Project project, Path file) {
    RecordParts.of(project)
        .filter(
            part ->
                part.value() == null
                    && !part.component().getAnnotatedType().isAnnotationPresent(Nullable.class))
        .findFirst()
        .ifPresent(
            part -> {
              throw new Refusal(TEXTS.get("damagedSetting", file, part.component().getName()));
            });
    return project;
  }

  private static Path folderOf(Path file) {
    return file.toAbsolutePath().normalize().resolveSibling("");
  }
}
