package org.shiftlens.work;

import java.util.stream.Stream;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Turns whatever went wrong into words for the user, who never sees a stack trace. */
public final class Failures {
  private static final Texts TEXTS = Texts.of(Failures.class);

  private Failures() {}

  public static Refusal explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal refusal) {
        return refusal;
      }
      if (cause instanceof OutOfMemoryError) {
        return new Refusal(Memory.exhausted(), cause);
      }
    }
    // The kind and the spot only: an exception's message may quote personal data.
    String spot =
        Stream.of(failure.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("org.shiftlens."))
            .findFirst()
            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
    return new Refusal(TEXTS.get("unexpected", failure.getClass().getSimpleName(), spot), failure);
  }
}
