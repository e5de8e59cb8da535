package org.shiftlens.io.read.columns;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.Place;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.TimeText;

/** What the dates of a table say of the order of day and month, with the first example of each. */
final class OrderEvidence {
  private static final int TITLE_ROWS = 20;
  private static final Pattern SLASHED = Pattern.compile("\\b\\d\\d?[/-]\\d\\d?[/-]\\d{2,4}\\b");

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

  /** Whether there are dates, and all of them fit both orders. */
  boolean isOpen() {
    return matters()
        && example(TimeText.OrderHint.DAY_FIRST) == null
        && example(TimeText.OrderHint.MONTH_FIRST) == null;
  }

  /** A period above the table, such as "01/09/2025 to 14/09/2025", is written as its dates are. */
  static OrderEvidence ofTitles(List<SheetView> sheets) {
    OrderEvidence evidence = new OrderEvidence();
    TimeText parser = new TimeText(DateOrder.DMY);
    for (SheetView sheet : sheets) {
      for (int row = 1; row <= Math.min(TITLE_ROWS, sheet.rowCount()); row++) {
        for (int column = 1; column <= sheet.columnCount(); column++) {
          Matcher date =
              SLASHED.matcher(
                  sheet.role(row, column) == SheetView.Role.TITLE ? sheet.text(row, column) : "");
          while (date.find()) {
            parser.parse(date.group());
            evidence.note(parser.hint(), date.group());
          }
        }
      }
    }
    return evidence;
  }
}
