package org.shiftlens.cli.join;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.cli.Converters;
import org.shiftlens.join.ColumnStatistic;
import org.shiftlens.join.JoinOutput;
import org.shiftlens.join.JoinSide;
import org.shiftlens.join.KeptTargets;
import org.shiftlens.join.Operation;
import org.shiftlens.join.Relationship;
import org.shiftlens.join.Statistic;
import org.shiftlens.join.TemporalJoin;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code join} command. */
@Command(name = "join")
public final class JoinCommand extends AnalysisCommand {
  private static final Texts TEXTS = Texts.of(JoinCommand.class);

  @Option(names = "--target", paramLabel = "FILE", required = true)
  private List<Path> targetFiles = new ArrayList<>();

  @Option(names = "--target-id", paramLabel = "COL")
  private List<ColumnRef> targetIdentifiers = new ArrayList<>();

  @Option(names = "--target-from", paramLabel = "COL")
  private @Nullable ColumnRef targetFrom;

  @Option(names = "--target-to", paramLabel = "COL")
  private @Nullable ColumnRef targetTo;

  @Option(names = "--target-date", paramLabel = "COL")
  private @Nullable ColumnRef targetDate;

  @Option(names = "--target-end-date", paramLabel = "COL")
  private @Nullable ColumnRef targetEndDate;

  @Option(names = "--target-duration", paramLabel = "COL")
  private @Nullable ColumnRef targetDuration;

  @Option(names = "--join", paramLabel = "FILE", required = true)
  private List<Path> joinFiles = new ArrayList<>();

  @Option(names = "--join-id", paramLabel = "COL")
  private List<ColumnRef> joinIdentifiers = new ArrayList<>();

  @Option(names = "--join-from", paramLabel = "COL")
  private @Nullable ColumnRef joinFrom;

  @Option(names = "--join-to", paramLabel = "COL")
  private @Nullable ColumnRef joinTo;

  @Option(names = "--join-date", paramLabel = "COL")
  private @Nullable ColumnRef joinDate;

  @Option(names = "--join-end-date", paramLabel = "COL")
  private @Nullable ColumnRef joinEndDate;

  @Option(names = "--join-duration", paramLabel = "COL")
  private @Nullable ColumnRef joinDuration;

  @Option(names = "--relation", paramLabel = "NAME", required = true)
  private String relation = "";

  @Option(names = "--distance", paramLabel = "AMOUNT")
  private String distance = "";

  @Option(names = "--keep-all")
  private boolean keepAll;

  @Option(names = "--only-unmatched")
  private boolean onlyUnmatched;

  @Option(names = "--relation-column")
  private boolean relationColumn;

  @Option(names = "--one-to-one")
  private boolean oneToOne;

  @Option(names = "--statistic", paramLabel = "STAT:COL")
  private List<String> statistics = new ArrayList<>();

  @Override
  protected Project project() {
    Relationship relationship = Converters.constant(Relationship.class, "--relation", relation);
    refuseIf(!distance.isEmpty() && !relationship.takesDistance(), "idleDistance");
    return Project.empty()
        .withActive(AnalysisKind.JOIN)
        .withSource(Slot.TARGET, source(targetFiles))
        .withSource(Slot.JOIN, source(joinFiles))
        .withJoin(
            new TemporalJoin(
                new JoinSide(
                    targetIdentifiers,
                    new SpanColumns(
                        targetFrom, targetTo, targetDate, targetEndDate, targetDuration)),
                new JoinSide(
                    joinIdentifiers,
                    new SpanColumns(joinFrom, joinTo, joinDate, joinEndDate, joinDuration)),
                relationship,
                distance,
                output()));
  }

  @Override
  protected @Nullable String optionOf(Setting setting) {
    return setting instanceof Enum<?> field ? "--" + Converters.nameOf(field) : null;
  }

  /** The form hides a setting that has no effect; here it is refused. */
  private JoinOutput output() {
    refuseIf(
        onlyUnmatched && (keepAll || relationColumn || !statistics.isEmpty()), "unmatchedAlone");
    refuseIf(!oneToOne && !statistics.isEmpty(), "idleStatistic");
    refuseIf(oneToOne && relationColumn, "idleRelationColumn");
    KeptTargets unlessAll = onlyUnmatched ? KeptTargets.UNMATCHED : KeptTargets.MATCHED;
    return new JoinOutput(
        oneToOne ? Operation.ONE_TO_ONE : Operation.ONE_TO_MANY,
        keepAll ? KeptTargets.ALL : unlessAll,
        relationColumn,
        statistics.stream().map(JoinCommand::statistic).toList());
  }

  private static ColumnStatistic statistic(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      throw new Refusal(TEXTS.get("badStatistic", text));
    }
    return new ColumnStatistic(
        Converters.constant(Statistic.class, "--statistic", text.substring(0, colon)),
        new ColumnRef(text.substring(colon + 1)));
  }

  private static void refuseIf(boolean wrong, String key) {
    if (wrong) {
      throw new Refusal(TEXTS.get(key));
    }
  }
}
