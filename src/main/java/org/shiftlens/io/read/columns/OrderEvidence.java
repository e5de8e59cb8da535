package org.shiftlens.io.read.columns;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.TimeText;

/** What the dates of a table say of the order of day and month, with the first example of each. */
final class OrderEvidence {
  private final @Nullable String[] examples = new String[TimeText.OrderHint.values().length];

  void note(TimeText.OrderHint hint, String text) {
    if (hint != TimeText.OrderHint.NONE && examples[hint.ordinal()] == null) {
      examples[hint.ordinal()] = text;
    }
  }

  void addAll(OrderEvidence later) {
    for (int hint = 0; hint < examples.length; hint++) {
      examples[hint] = examples[hint] != null ? examples[hint] : later.examples[hint];
    }
  }

  /** Whether any date depends on the order. */
  boolean matters() {
    return Arrays.stream(examples).anyMatch(Objects::nonNull);
  }

  /** Month first if only that fits; otherwise day first, which may be no more than a trial. */
  DateOrder likeliest() {
    return example(TimeText.OrderHint.MONTH_FIRST) != null
            && example(TimeText.OrderHint.DAY_FIRST) == null
        ? DateOrder.MDY
        : DateOrder.DMY;
  }

  /** What to ask if the dates fit both orders, or neither. */
  Optional<Imported.Question> question(Place source) {
    Texts texts = Texts.of(OrderEvidence.class);
    String dayFirst = example(TimeText.OrderHint.DAY_FIRST);
    String monthFirst = example(TimeText.OrderHint.MONTH_FIRST);
    String either = example(TimeText.OrderHint.EITHER);
    String message = null;
    if (dayFirst != null && monthFirst != null) {
      message = texts.get("mixedOrder", source.describe(), dayFirst, monthFirst);
    } else if (dayFirst == null && monthFirst == null && either != null) {
      message = texts.get("whichOrder", source.describe(), either);
    }
    return Optional.ofNullable(message)
        .map(text -> new Imported.Question(Imported.Topic.DATE_ORDER, text));
  }

  private @Nullable String example(TimeText.OrderHint hint) {
    return examples[hint.ordinal()];
  }
}
