package org.shiftlens.roster.picture;

import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.roster.PersonScore;
import org.shiftlens.roster.Rosters;
import org.shiftlens.roster.Scores;
import org.shiftlens.roster.Version;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** A part of one roster that is looked at. */
public record RosterView(Scores scores, Version version, DateRange days, List<Integer> people) {
  /** So many days still fit side by side. */
  private static final int LONGEST_PAGE = 35;

  private static final int FORTNIGHT = 14;

  /** Clocks are punched a little off the hour, which would make every handover a lack. */
  private static final long HANDOVER = 10 * Millis.MINUTE;

  public static RosterView whole(Scores scores, Version version) {
    return new RosterView(
        scores,
        version,
        scores.rosters().period(),
        IntStream.range(0, scores.rosters().members().size()).boxed().toList());
  }

  /** A period by months, unless it is short. */
  public static List<DateRange> months(DateRange period) {
    return period.dayCount() <= LONGEST_PAGE
        ? List.of(period)
        : period.months().stream()
            .flatMap(month -> DateRange.of(month).within(period).stream())
            .toList();
  }

  /** In equal parts of about two weeks. */
  public static List<DateRange> fortnights(DateRange period) {
    int parts = Math.max(1, Math.round((float) period.dayCount() / FORTNIGHT));
    return IntStream.range(0, parts)
        .mapToObj(
            part ->
                DateRange.ofDays(
                    period.firstDay() + part * period.dayCount() / parts,
                    period.firstDay() + (part + 1) * period.dayCount() / parts - 1))
        .toList();
  }

  public RosterView of(Version other) {
    return new RosterView(scores, other, days, people);
  }

  public RosterView on(DateRange others) {
    return new RosterView(scores, version, others, people);
  }

  public PersonScore score(int line) {
    return scores.score(version, people.get(line));
  }

  /** Without a personnel number, unless that is all there is. */
  public String name(int line) {
    Rosters.Member member = scores.rosters().members().get(people.get(line));
    String words =
        member.key().stream()
            .filter(part -> part.chars().anyMatch(Character::isLetter))
            .collect(Collectors.joining(" "));
    return words.isEmpty() ? member.name() : words;
  }

  /** False on the days of which the records say nothing. */
  public boolean knows(int day) {
    DateRange recorded = scores.rosters().workforce().period();
    return version != Version.WORKED || recorded.holds(day);
  }

  /** The instant at which an hour of the clock starts. */
  public long start(int day, int hour) {
    return scores.rosters().zone().toInstant(day * Millis.DAY + hour * Millis.HOUR);
  }

  /** The worst moment of an hour. Empty if the clocks skip it, or the records say nothing of it. */
  public Optional<Cover.Level> level(int group, int day, int hour) {
    long margin = version == Version.WORKED ? HANDOVER : 0;
    long from = start(day, hour) + margin;
    long to = start(day, hour + 1) - margin;
    return knows(day) && from < to
        ? Optional.of(scores.cover().worst(version.series(), group, from, to))
        : Optional.empty();
  }

  /** Whether somebody is lacking in any hour of the day. */
  boolean isShort(int day) {
    return IntStream.range(0, scores.cover().demand().groups().size())
        .anyMatch(group -> isShort(group, day));
  }

  private boolean isShort(int group, int day) {
    return version == Version.WORKED
        ? IntStream.range(0, HeatPainter.HOURS)
            .anyMatch(hour -> level(group, day, hour).filter(own -> own.surplus() < 0).isPresent())
        : scores.cover().worst(version.series(), group, start(day, 0), start(day + 1, 0)).surplus()
            < 0;
  }

  public String title() {
    YearMonth month = YearMonth.from(days.first());
    if (days.equals(DateRange.of(month))) {
      return DisplayText.month(month);
    }
    Texts texts = Texts.of(RosterView.class);
    return DateTimeFormatter.ofPattern(
                texts.get(
                    month.equals(YearMonth.from(days.last()))
                        ? "pattern.day"
                        : "pattern.dayAndMonth"),
                Language.locale())
            .format(days.first())
        + "–"
        + DateTimeFormatter.ofPattern(texts.get("pattern.dayAndMonth") + " uuuu", Language.locale())
            .format(days.last());
  }
}
