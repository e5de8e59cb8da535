package org.shiftlens.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.settings.Answer;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.work.Progress;

/** Tries a question's answers in the background, one after the other, until the project changes. */
public final class Previews {
  private static final Texts TEXTS = Texts.of(Previews.class);

  private final Workspace workspace;
  private final Tasks.Worker worker;

  public Previews(Workspace workspace) {
    this.workspace = workspace;
    this.worker = workspace.services().tasks().newWorker();
    workspace
        .results()
        .stateProperty()
        .addListener(
            (property, old, state) -> {
              if (state instanceof ResultState.Pending) {
                worker.cancel();
              }
            });
  }

  /** The view gets a preview for each answer: at once, and again whenever one is worked out. */
  public void start(List<Answer> answers, Consumer<List<Preview>> view) {
    new Round(answers, view).goOn();
  }

  private final class Round {
    private final Project project = workspace.project().get();
    private final BiFunction<Project, Progress, Result> trials = workspace.results().trials();
    private final List<Preview> ready = new ArrayList<>();
    private final List<Answer> answers;
    private final Consumer<List<Preview>> view;

    Round(List<Answer> answers, Consumer<List<Preview>> view) {
      this.answers = answers;
      this.view = view;
    }

    void goOn() {
      show(TEXTS.get("adding"));
      if (ready.size() < answers.size()) {
        Answer answer = answers.get(ready.size());
        worker.start(
            TEXTS.get("preview.trying", answer.label()),
            progress -> figuresWith(answer, progress),
            this::add,
            this::refused);
      }
    }

    private Preview figuresWith(Answer answer, Progress progress) {
      Outcome outcome = trials.apply(answer.applyTo(project), progress.part(0, 0.8)).outcome();
      return new Preview.Figures(
          outcome.totals(progress.part(0.8, 1)).figures(), outcome.badRecords().size());
    }

    private void add(Preview preview) {
      ready.add(preview);
      goOn();
    }

    private void refused(Refusal refusal) {
      if (refusal instanceof Tasks.Cancelled) {
        show(TEXTS.get("preview.cancelled"));
      } else if (new ResultState.Refused(refusal).question().isPresent()) {
        add(new Preview.Remark(TEXTS.get("preview.question")));
      } else {
        add(
            new Preview.Remark(
                TEXTS.get("preview.refused", refusal.getMessage().lines().findFirst().orElse(""))));
      }
    }

    private void show(String ofTheRest) {
      view.accept(
          IntStream.range(0, answers.size())
              .mapToObj(
                  index -> index < ready.size() ? ready.get(index) : new Preview.Remark(ofTheRest))
              .toList());
    }
  }
}
