package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.attendance.cover.Heads;
import org.shiftlens.attendance.days.PlanCheck;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The rosters with their edits, counted: each person's score, what changed, and the cover. */
public final class Scores {
  /** The step that counts them. After an edit it counts only the people whom that concerns. */
  record Count(Rosters rosters, List<RosterEdit> edits) implements Memo.Revisable<Scores> {
    @Override
    public Scores compute(Progress progress) {
      return new Scores(this, null, progress);
    }

    @Override
    public Scores revise(Scores earlier, Progress progress) {
      return new Scores(this, earlier.rosters.equals(rosters) ? earlier : null, progress);
    }
  }

  /**
   * One roster, by person.
   *
   * @param changes against the current roster
   * @param headsOfDay how many work on each day of the period
   */
  private record Counted(
      List<PersonScore> scores, List<List<DayChange>> changes, Heads heads, int[] headsOfDay) {}

  private final Rosters rosters;
  private final Map<Integer, Map<Integer, Duty>> typed = new HashMap<>();
  private final Map<Version, Counted> counted = new EnumMap<>(Version.class);
  private final Heads needed;
  private final Cover cover;
  private int unusedEdits;

  private Scores(Count request, @Nullable Scores earlier, Progress progress) {
    rosters = request.rosters();
    readEdits(request.edits());
    needed = earlier != null ? earlier.needed : rosters.demand().needed(rosters.period());
    for (Version version : Version.values()) {
      if (rosters.has(version)) {
        counted.put(version, earlier != null ? earlier.of(version) : count(version, progress));
      }
    }
    if (has(Version.PROPOSED) || !typed.isEmpty()) {
      counted.put(Version.PROPOSED, edited(of(Version.PROPOSED), earlier));
    }
    Map<Cover.Series, Heads> heads = new EnumMap<>(Map.of(Cover.Series.NEEDED, needed));
    counted.forEach((version, own) -> heads.put(version.series(), own.heads()));
    cover = new Cover(rosters.demand(), rosters.zone(), heads);
  }

  public Rosters rosters() {
    return rosters;
  }

  public boolean has(Version version) {
    return counted.containsKey(version);
  }

  public List<Version> versions() {
    return List.copyOf(counted.keySet());
  }

  /** A roster that is not there is the current one. */
  public PersonScore score(Version version, int person) {
    return of(version).scores().get(person);
  }

  public List<PersonScore> all(Version version) {
    return of(version).scores();
  }

  public List<DayChange> changes(Version version, int person) {
    return of(version).changes().get(person);
  }

  public Optional<DayChange> change(Version version, int person, int day) {
    List<DayChange> own = changes(version, person);
    int at = Bisection.first(0, own.size(), index -> own.get(index).day() >= day);
    return at < own.size() && own.get(at).day() == day
        ? Optional.of(own.get(at))
        : Optional.empty();
  }

  /** How many people have a shift that starts on a day of the period. */
  public int heads(Version version, int day) {
    return of(version).headsOfDay()[day - rosters.period().firstDay()];
  }

  public Cover cover() {
    return cover;
  }

  /** Those that name a stranger, a day outside the rosters or a code that nothing explains. */
  int unusedEdits() {
    return unusedEdits;
  }

  private Counted of(Version version) {
    return Objects.requireNonNull(counted.get(has(version) ? version : Version.CURRENT));
  }

  private void readEdits(List<RosterEdit> edits) {
    Map<String, Optional<Duty>> duties = new HashMap<>();
    Map<List<String>, Integer> people = new HashMap<>();
    for (RosterEdit edit : edits) {
      int person = people.computeIfAbsent(edit.person(), rosters::find);
      Optional<Duty> duty = duties.computeIfAbsent(edit.text(), rosters.codes()::read);
      if (person >= 0
          && duty.isPresent()
          && rosters.days().holds(new DateRange(edit.date(), edit.date()))) {
        typed
            .computeIfAbsent(person, none -> new HashMap<>())
            .put((int) edit.date().toEpochDay(), duty.get());
      } else {
        unusedEdits++;
      }
    }
  }

  private Counted count(Version version, Progress progress) {
    PersonScore[] scores = new PersonScore[rosters.members().size()];
    Chunks.ofGroups(scores.length)
        .run(
            progress,
            (chunk, first, end) -> {
              PlanCheck check = newCheck();
              for (int person = first; person < end; person++) {
                scores[person] =
                    new PersonScore(rosters, person, rosters.line(version, person), check);
              }
            });
    Counted all =
        new Counted(
            List.of(scores),
            IntStream.range(0, scores.length)
                .mapToObj(
                    person ->
                        version == Version.CURRENT
                            ? List.<DayChange>of()
                            : changesOf(version, person, scores[person]))
                .toList(),
            new Heads(rosters.demand().groups().size()),
            new int[rosters.period().dayCount()]);
    all.scores().forEach(score -> add(all, score, 1));
    return all;
  }

  /**
   * The proposal as it was last counted, with the people counted again whose edits differ from
   * that.
   */
  private Counted edited(Counted unedited, @Nullable Scores earlier) {
    Counted last = earlier == null ? unedited : earlier.of(Version.PROPOSED);
    Map<Integer, Map<Integer, Duty>> before = earlier == null ? Map.of() : earlier.typed;
    Counted next =
        new Counted(
            new ArrayList<>(last.scores()),
            new ArrayList<>(last.changes()),
            last.heads().copy(),
            last.headsOfDay().clone());
    PlanCheck check = newCheck();
    for (int person = 0; person < next.scores().size(); person++) {
      if (!Objects.equals(before.get(person), typed.get(person))) {
        PersonScore score =
            new PersonScore(
                rosters,
                person,
                rosters.line(Version.PROPOSED, person).with(typed.getOrDefault(person, Map.of())),
                check);
        add(next, next.scores().set(person, score), -1);
        add(next, score, 1);
        next.changes().set(person, changesOf(Version.PROPOSED, person, score));
      }
    }
    return next;
  }

  private List<DayChange> changesOf(Version version, int person, PersonScore score) {
    Optional<DateRange> days =
        version == Version.WORKED
            ? rosters.period().within(rosters.workforce().period())
            : Optional.of(rosters.period());
    return days.map(
            range -> DayChange.between(score(Version.CURRENT, person), score, range, version))
        .orElse(List.of());
  }

  private void add(Counted all, PersonScore score, int sign) {
    all.heads().add(score.work(), sign);
    int first = rosters.period().firstDay();
    for (int at = 0; at < all.headsOfDay().length; at++) {
      all.headsOfDay()[at] += score.worked(first + at) > 0 ? sign : 0;
    }
  }

  private PlanCheck newCheck() {
    return new PlanCheck(rosters.request(rosters.period()), rosters.days());
  }
}
