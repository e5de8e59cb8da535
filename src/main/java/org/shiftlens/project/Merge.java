package org.shiftlens.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.pay.Payout;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.Correction;

/**
 * Two sets of changes to one saved project, put together.
 *
 * @param added how many corrections come from the other side
 * @param removed how many the other side has taken back
 * @param clashes whether both changed one table or group of settings, of which it has this side's;
 *     or the closed months, of which it has those that reach further, and else the other side's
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
    Entries<Correction> corrections =
        Entries.of(base, ours, theirs, project -> project.attendance().corrections());
    Entries<Booking> bookings =
        Entries.of(base, ours, theirs, project -> project.accounts().entered());
    Entries<Payout> payouts = Entries.of(base, ours, theirs, project -> project.pay().payouts());
    ObjectMapper json = mapper();
    Function<Project, ObjectNode> settings =
        project ->
            json.valueToTree(
                with(project, corrections.all())
                    .withAccounts(
                        project.accounts().withEntered(bookings.all()).withClosed(List.of()))
                    .withPay(project.pay().withPayouts(payouts.all()))
                    .withActive(ours.active()));
    ObjectNode merged = settings.apply(ours);
    boolean clashes = takeChanges(merged, settings.apply(base), settings.apply(theirs), DEPTH);
    List<ClosedMonth> before = base.accounts().closed();
    List<ClosedMonth> own = ours.accounts().closed();
    List<ClosedMonth> other = theirs.accounts().closed();
    boolean both = !own.equals(before) && !other.equals(before) && !own.equals(other);
    // Each closed month starts from the one before, so they are taken together.
    List<ClosedMonth> closed =
        other.equals(before) || (both && own.size() > other.size()) ? own : other;
    return new Merge(
        json.convertValue(merged, Project.class).withClosed(closed),
        corrections.added(),
        corrections.removed(),
        clashes || both);
  }

  /**
   * A list in which what either side added stays, and what either removed goes. What both added
   * counts once.
   */
  private record Entries<T>(List<T> all, int added, int removed) {
    static <T> Entries<T> of(
        Project base, Project ours, Project theirs, Function<Project, List<T>> list) {
      List<T> before = list.apply(base);
      List<T> own = list.apply(ours);
      List<T> kept =
          without(own, without(without(before, list.apply(theirs)), without(before, own)));
      List<T> added = without(without(list.apply(theirs), before), without(own, before));
      return new Entries<>(
          Stream.concat(kept.stream(), added.stream()).toList(),
          added.size(),
          own.size() - kept.size());
    }

    /** Each of the others takes out one that equals it. */
    private static <T> List<T> without(List<T> items, List<T> others) {
      Map<T, Integer> counts = new HashMap<>();
      others.forEach(other -> counts.merge(other, 1, Integer::sum));
      return items.stream().filter(item -> counts.merge(item, -1, Integer::sum) < 0).toList();
    }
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
