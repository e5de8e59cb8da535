package org.shiftlens.records.kinds;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** What the user has said that types, statuses and codes mean. The rest goes by their words. */
public record Meanings(List<OfType> types, List<OfStatus> statuses, List<Code> codes) {
  public static final Meanings NONE = new Meanings(List.of(), List.of(), List.of());

  /** The kind of one type. */
  public record OfType(String type, TimeKind kind) {}

  /** The meaning of one status. */
  public record OfStatus(String status, Approval means) {}

  public Meanings {
    types = List.copyOf(types);
    statuses = List.copyOf(statuses);
    codes = List.copyOf(codes);
  }

  /** The kind of a type in a leave table. */
  public TimeKind ofLeave(String type) {
    return chosen(type).orElseGet(() -> TimeKind.ofLeave(Phrase.of(type)));
  }

  /** The kind of a type among the records. */
  public TimeKind ofRecord(String type) {
    return chosen(type).orElseGet(() -> TimeKind.ofRecord(Phrase.of(type)));
  }

  /** What an empty status means was said of leave. It never takes a record out. */
  public Meanings ofFilledCells() {
    return new Meanings(
        types, statuses.stream().filter(each -> !each.status().isBlank()).toList(), codes);
  }

  /** Whether a type among the records may name the day, and not what was done on it. */
  public boolean isDoubtful(String type) {
    return chosen(type).isEmpty() && ofRecord(type).isLeave() && Phrase.of(type).says(Term.HOLIDAY);
  }

  public Optional<Code> ofCode(String code) {
    return codes.stream().filter(each -> same(each.code(), code)).reduce((first, last) -> last);
  }

  Meanings with(Code code) {
    return new Meanings(
        types,
        statuses,
        Stream.concat(
                codes.stream().filter(each -> !same(each.code(), code.code())), Stream.of(code))
            .toList());
  }

  Optional<Approval> chosenFor(String status) {
    return statuses.stream()
        .filter(each -> same(each.status(), status))
        .map(OfStatus::means)
        .reduce((first, last) -> last);
  }

  /** The answer that gives a type a kind. */
  public static Answer answer(String type, TimeKind kind) {
    return new Answer(
        kind.label(),
        type + "=" + Choice.argumentOf(kind),
        new Answer.Change<>(
            Meanings.class,
            old ->
                new Meanings(
                    Stream.concat(
                            old.types.stream().filter(each -> !same(each.type(), type)),
                            Stream.of(new OfType(type, kind)))
                        .toList(),
                    old.statuses,
                    old.codes)));
  }

  /** The answer that gives a status a meaning. */
  public static Answer answer(String status, Approval means) {
    return new Answer(
        means.label(),
        status + "=" + Choice.argumentOf(means),
        new Answer.Change<>(
            Meanings.class,
            old ->
                new Meanings(
                    old.types,
                    Stream.concat(
                            old.statuses.stream().filter(each -> !same(each.status(), status)),
                            Stream.of(new OfStatus(status, means)))
                        .toList(),
                    old.codes)));
  }

  private Optional<TimeKind> chosen(String type) {
    return types.stream()
        .filter(each -> same(each.type(), type))
        .map(OfType::kind)
        .reduce((first, last) -> last)
        .or(() -> ofCode(type).map(Code::kind));
  }

  private static boolean same(String one, String other) {
    return Names.fold(one).equals(Names.fold(other));
  }
}
