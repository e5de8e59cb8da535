package org.shiftlens.io.read.layout.lists;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Finds a header whose names stand beside their columns, as in the exports of some clocks. */
final class ShiftedHeader {
  private static final int FURTHEST = 2;

  private ShiftedHeader() {}

  /**
   * The header without its empty cells, if that is what fits the rows. Nothing else can be meant.
   */
  static Optional<String[]> closedUp(String[] header, List<Head.Line> body) {
    String[] closed = Stream.of(header).filter(name -> !name.isEmpty()).toArray(String[]::new);
    boolean closes =
        closed.length < header.length
            && !fits(header, body)
            && fits(closed, body)
            && body.stream().allMatch(row -> row.kinds().size() == closed.length);
    return closes ? Optional.of(closed) : Optional.empty();
  }

  /** The header moved left or right, if its dates and times then stand over dates and times. */
  static Optional<String[]> moved(String[] header, List<Head.Line> body) {
    if (body.isEmpty() || !contradicts(header, body)) {
      return Optional.empty();
    }
    return IntStream.rangeClosed(1, FURTHEST)
        .flatMap(far -> IntStream.of(far, -far))
        .filter(by -> header.length + by > 0)
        .mapToObj(
            by ->
                IntStream.range(0, header.length + by)
                    .mapToObj(column -> column < by ? "" : header[column - by])
                    .toArray(String[]::new))
        .filter(names -> fits(names, body) && timesIn(names).count() == timesIn(header).count())
        .findFirst();
  }

  /**
   * A header of a time stands over no times, and times stand under a header that is none of theirs.
   */
  private static boolean contradicts(String[] header, List<Head.Line> body) {
    return IntStream.range(0, Head.usualWidth(body))
            .anyMatch(
                column ->
                    Head.mostly(body, column, CellKind::isMoment)
                        && (column >= header.length
                            || header[column].isEmpty()
                            || headsNoTimes(Phrase.of(header[column]))))
        && !fits(header, body);
  }

  private static boolean fits(String[] header, List<Head.Line> body) {
    return timesIn(header).findAny().isPresent()
        && timesIn(header)
            .allMatch(
                column ->
                    Head.mostly(
                        body,
                        column,
                        Phrase.of(header[column]).is(Term.DATE)
                            ? CellKind.DATE::equals
                            : CellKind::isMoment));
  }

  private static IntStream timesIn(String[] header) {
    return IntStream.range(0, header.length)
        .filter(
            column -> {
              Phrase words = Phrase.of(header[column]);
              return words.says(Term.DATE, Term.START, Term.END, Term.MOMENT)
                  && words.saysOnly(Term.DATE, Term.START, Term.END, Term.MOMENT)
                  && !(words.says(Term.START) && words.says(Term.END));
            });
  }

  private static boolean headsNoTimes(Phrase header) {
    return header.says(
            Term.PERSON,
            Term.NAME,
            Term.NUMBER,
            Term.STATUS,
            Term.GROUP,
            Term.REMARK,
            Term.DURATION)
        && !header.says(Term.DATE, Term.START, Term.END, Term.MOMENT);
  }
}
