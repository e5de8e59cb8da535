package org.shiftlens.ui.review;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.review.Fix;
import org.shiftlens.attendance.review.OpenFinding;
import org.shiftlens.attendance.review.OpenFindings;
import org.shiftlens.attendance.review.Review;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** The review of one window: the clerk's place in the queue, and the steps that they ask for. */
final class ReviewModel {
  private static final Texts TEXTS = Texts.of(ReviewModel.class);

  private final Workspace workspace;
  private final List<Runnable> observers = new ArrayList<>();
  private final ReadOnlyStringWrapper lastStep = new ReadOnlyStringWrapper("");
  private @Nullable Review review;
  private List<Correction> afterLastStep = List.of();
  private boolean applying;

  ReviewModel(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Empty while there is no result. */
  Optional<Review> review() {
    return Optional.ofNullable(review);
  }

  /** What the last step did, in words; empty once it is undone. */
  ReadOnlyStringProperty lastStepProperty() {
    return lastStep.getReadOnlyProperty();
  }

  /** The observer hears of each move and each new queue. */
  void observe(Runnable observer) {
    observers.add(observer);
  }

  void follow(Optional<OpenFindings> queue) {
    Function<OpenFindings, DateRange> period = each -> each.listings().days().workforce().period();
    boolean samePeriod = queue.map(period).equals(review().map(Review::queue).map(period));
    if (queue.isPresent() && review != null) {
      review.follow(queue.get());
    } else {
      review = queue.map(Review::new).orElse(null);
    }
    if (!samePeriod || !afterLastStep.equals(corrections())) {
      lastStep.set("");
    }
    observers.forEach(Runnable::run);
  }

  void move(Consumer<Review> move) {
    review().ifPresent(move);
    observers.forEach(Runnable::run);
  }

  List<Correction> corrections() {
    return workspace.project().get().attendance().corrections();
  }

  /** Whether the findings in view are those of the project as it is now. */
  boolean isCurrent() {
    return !applying
        && review != null
        && Follower.outcome(workspace)
            .map(AttendanceOutcome::listings)
            .equals(Optional.of(review.queue().listings()));
  }

  /**
   * Applies a fix to the chosen findings. A key that comes before the last step shows does nothing,
   * since it would hit a finding that the clerk has not seen.
   */
  void apply(Fix fix) {
    if (review == null || !isCurrent()) {
      return;
    }
    List<OpenFinding> chosen = review.chosen();
    DayRows days = review.queue().days();
    applying = true;
    workspace
        .services()
        .tasks()
        .newWorker()
        .start(
            TEXTS.get("correcting"),
            progress -> fix.onAll(chosen, days, progress),
            step -> {
              applying = false;
              if (isCurrent()) {
                boolean added = add(step.corrections());
                if (added && chosen.size() > 1) {
                  lastStep.set(
                      TEXTS.get("step.several", step.suited(), chosen.size() - step.suited()));
                }
              }
            },
            refusal -> {
              applying = false;
              workspace.services().messages().refuse(refusal);
            });
  }

  /** One step that can be undone. Tells whether any of them was new. */
  boolean add(List<Correction> corrections) {
    Set<Correction> known = new HashSet<>(corrections());
    List<Correction> added = corrections.stream().filter(each -> !known.contains(each)).toList();
    if (added.isEmpty()) {
      lastStep.set(TEXTS.get("step.nothing"));
      return false;
    }
    afterLastStep = Stream.concat(corrections().stream(), added.stream()).toList();
    lastStep.set(
        String.join(" · ", added.get(0).person())
            + " · "
            + DayStory.date(added.get(0).dates().firstDay())
            + " · "
            + added.stream().limit(4).map(Correction::describe).collect(Collectors.joining("; ")));
    workspace.edit(
        project -> project.withAttendance(project.attendance().withCorrections(afterLastStep)));
    return true;
  }
}
