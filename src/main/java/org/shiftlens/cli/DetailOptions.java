package org.shiftlens.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.Approval;
import org.shiftlens.records.Meanings;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.TimeKind;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine.Option;

/** The options for what else the records say that bears on hours. */
final class DetailOptions {
  @Option(names = "--further-pairs", paramLabel = "COL", split = ",")
  private List<ColumnRef> furtherPairs = new ArrayList<>();

  @Option(names = "--break-times", paramLabel = "COL", split = ",")
  private List<ColumnRef> breakTimes = new ArrayList<>();

  @Option(names = "--kind", paramLabel = "COL")
  private @Nullable ColumnRef kind;

  @Option(names = "--status", paramLabel = "COL")
  private List<ColumnRef> status = new ArrayList<>();

  @Option(names = "--clock", paramLabel = "12|24")
  private @Nullable String clock;

  @Option(names = "--leave-kind", paramLabel = "TYPE=KIND")
  private List<String> kinds = new ArrayList<>();

  @Option(names = "--status-means", paramLabel = "STATUS=MEANING")
  private List<String> statuses = new ArrayList<>();

  RecordDetails details(Duration longestShift) {
    return new RecordDetails(
        furtherPairs,
        breakTimes,
        kind,
        status,
        clock == null
            ? RecordDetails.Clock.AUTOMATIC
            : Converters.choice(
                List.of(RecordDetails.Clock.TWELVE, RecordDetails.Clock.TWENTY_FOUR),
                dial -> dial == RecordDetails.Clock.TWELVE ? "12" : "24",
                "--clock",
                clock),
        longestShift,
        new Meanings(
            meanings("--leave-kind", kinds, TimeKind.class, Meanings.OfType::new),
            meanings("--status-means", statuses, Approval.class, Meanings.OfStatus::new)));
  }

  /** The text is what stands before the last equals sign, and may be empty as a cell may. */
  private static <E extends Enum<E>, T> List<T> meanings(
      String option, List<String> values, Class<E> type, BiFunction<String, E, T> meaning) {
    List<T> meanings = new ArrayList<>();
    for (String value : values) {
      int sign = value.lastIndexOf('=');
      if (sign < 0) {
        throw new Refusal(
            Texts.of(DetailOptions.class)
                .get(
                    "badMeaning",
                    option,
                    value,
                    EnumSet.allOf(type).stream()
                        .map(Converters::nameOf)
                        .collect(Collectors.joining(", "))));
      }
      meanings.add(
          meaning.apply(
              value.substring(0, sign),
              Converters.constant(type, option, value.substring(sign + 1).strip())));
    }
    return meanings;
  }
}
