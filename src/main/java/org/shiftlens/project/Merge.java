package org.shiftlens.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.attendance.settings.Correction;

/**
 * Two sets of changes to one saved project, put together.
 *
 * @param added how many corrections come from the other side
 * @param removed how many the other side has taken back
 * @param clashes whether both changed one table or group of settings, of which it has this side's
 */
public record Merge(Project project, int added, int removed, boolean clashes) {
  /** A table or a group of settings is taken whole, since its parts must fit each other. */
  private static final int DEPTH = 2;

  /** Whether the two would be the same in a file, but for the analysis in view. */
  public static boolean areAlike(Project one, Project other) {
    ObjectMapper json = mapper();
    return json.valueToTree(one).equals(json.valueToTree(other.withActive(one.active())));
  }

  /** {@code base} is the project from which both sides started. */
  public static Merge of(Project base, Project ours, Project theirs) {
    List<Correction> before = base.attendance().corrections();
    List<Correction> own = ours.attendance().corrections();
    Set<Correction> added = new LinkedHashSet<>(theirs.attendance().corrections());
    Set<Correction> removed = new HashSet<>(before);
    removed.removeAll(added);
    before.forEach(added::remove);
    own.forEach(added::remove);
    List<Correction> kept = own.stream().filter(each -> !removed.contains(each)).toList();
    List<Correction> corrections = Stream.concat(kept.stream(), added.stream()).toList();

    ObjectMapper json = mapper();
    Function<Project, ObjectNode> settings =
        project -> json.valueToTree(with(project, corrections).withActive(ours.active()));
    ObjectNode merged = settings.apply(ours);
    boolean clashes = takeChanges(merged, settings.apply(base), settings.apply(theirs), DEPTH);
    return new Merge(
        json.convertValue(merged, Project.class), added.size(), own.size() - kept.size(), clashes);
  }

  /** Puts into {@code ours} what only they changed, and tells whether anything else differs. */
  private static boolean takeChanges(ObjectNode ours, JsonNode base, JsonNode theirs, int depth) {
    Set<String> keys = new LinkedHashSet<>();
    base.fieldNames().forEachRemaining(keys::add);
    theirs.fieldNames().forEachRemaining(keys::add);
    boolean clashes = false;
    for (String key : keys) {
      JsonNode own = ours.path(key);
      JsonNode other = theirs.path(key);
      if (other.equals(base.path(key)) || other.equals(own)) {
        continue;
      }
      if (depth > 1 && own instanceof ObjectNode inner && other.isObject()) {
        clashes |= takeChanges(inner, base.path(key), other, depth - 1);
      } else if (!own.equals(base.path(key))) {
        clashes = true;
      } else if (other.isMissingNode()) {
        ours.remove(key);
      } else {
        ours.set(key, other);
      }
    }
    return clashes;
  }

  private static Project with(Project project, List<Correction> corrections) {
    return project.withAttendance(project.attendance().withCorrections(corrections));
  }

  private static ObjectMapper mapper() {
    return ProjectJson.mapper(Path.of("").toAbsolutePath());
  }
}
