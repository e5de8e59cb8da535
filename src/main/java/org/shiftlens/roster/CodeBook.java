package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.records.codes.Codes;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;

/** The codes of a roster, both ways: what a typed text means, and how a duty is written. */
public final class CodeBook {
  private static final Texts TEXTS = Texts.of(CodeBook.class);
  private static final Pattern WITH_BREAK =
      Pattern.compile("(.*\\d\\D*[-–].*\\d.*?) ?/ ?(\\d{1,3})");
  private static final int MOST_NAMED = 12;

  private final Codes codes;
  private final Meanings meanings;
  private final Map<String, Duty> ofCode = new HashMap<>();
  private final Map<Duty, String> codeOfDuty = new LinkedHashMap<>();
  private final Map<Duty, String> texts = new ConcurrentHashMap<>();

  /** The rosters' own legends come first, as they do when the files are read. */
  CodeBook(Inputs inputs, Meanings meanings) {
    this.codes = new Codes(inputs, meanings);
    this.meanings = meanings;
    Stream.of(Slot.ROSTER, Slot.PROPOSED_ROSTER)
        .filter(inputs::has)
        .flatMap(slot -> inputs.get(slot).origins().legend().entrySet().stream())
        .forEach(code -> read(code.getValue()).ifPresent(duty -> learn(code.getKey(), duty)));
    codes.listed().forEach(code -> explained(code).ifPresent(duty -> learn(code, duty)));
  }

  /** The duties that have a code, in the order in which they were explained. */
  public Map<Duty, String> coded() {
    return Collections.unmodifiableMap(codeOfDuty);
  }

  /** A code, a word for leave, or times with the minutes of a break after a slash. */
  public Optional<Duty> read(String typed) {
    String text = Names.trim(typed);
    Duty known = text.isEmpty() ? Duty.OFF : ofCode.get(Names.fold(text));
    if (known != null) {
      return Optional.of(known);
    }
    Matcher slashed = WITH_BREAK.matcher(text);
    boolean hasBreak = slashed.matches();
    DayCell cell = DayText.read(hasBreak ? slashed.group(1) : text, false);
    if (cell instanceof DayCell.Pairs pairs && pairs.note().isEmpty()) {
      return shift(
              pairs.times().stream().mapToLong(time -> time.minutes() * Millis.MINUTE).toArray(),
              (hasBreak
                      ? Long.parseLong(slashed.group(2))
                      : Math.round(DayText.breakMinutes(pairs.unpaid())))
                  * Millis.MINUTE)
          .map(Duty::ofWork);
    }
    if (cell instanceof DayCell.Code code && code.share() < 1) {
      return read(code.code())
          .filter(Duty::isLeave)
          .map(whole -> new Duty(List.of(), whole.leave(), whole.kind(), code.share()));
    }
    return explained(text);
  }

  /**
   * As it is kept and shown.
   *
   * @throws Refusal if it means nothing
   */
  public String kept(String typed) {
    Optional<Duty> duty = read(typed);
    if (duty.isEmpty()) {
      Stream<String> examples =
          Stream.concat(
              codeOfDuty.values().stream().limit(MOST_NAMED),
              Stream.of("8-16:30/30", TimeKind.VACATION.label()));
      throw new Refusal(TEXTS.get("unknownCode", typed, String.join(", ", examples.toList())));
    }
    return text(duty.get());
  }

  /** Its code if it has one; {@link #read} takes it back. */
  public String text(Duty duty) {
    return texts.computeIfAbsent(duty, this::spell);
  }

  private String spell(Duty duty) {
    return codeOf(duty)
        .orElseGet(
            () ->
                duty.isLeave() && duty.share() < 1
                    ? spell(new Duty(duty.pieces(), duty.leave(), duty.kind(), 1)) + "/2"
                    : spelled(duty));
  }

  public boolean isOnlyInLegend(String code) {
    return codes.inRoster(code).isEmpty();
  }

  public Optional<String> codeOf(Duty duty) {
    return Optional.ofNullable(codeOfDuty.get(duty.in(0)));
  }

  /** Its times and break, or its word. */
  public static String spelled(Duty duty) {
    return duty.isLeave()
        ? duty.leave()
        : duty.times() + (duty.unpaid() > 0 ? "/" + duty.unpaid() / Millis.MINUTE : "");
  }

  private void learn(String code, Duty duty) {
    if (ofCode.putIfAbsent(Names.fold(code), duty) == null && !duty.equals(Duty.OFF)) {
      codeOfDuty.putIfAbsent(duty, code);
    }
  }

  private Optional<Duty> explained(String code) {
    return codes
        .inRoster(code)
        .flatMap(
            means -> {
              String type = means.type().text();
              return shift(
                      means.times().stream()
                          .mapToLong(time -> StampParts.clock(((Cell.Moment) time).stamp()))
                          .toArray(),
                      lengthOf(means.unpaidBreak()))
                  .map(
                      pieces ->
                          type.isEmpty()
                              ? Duty.ofWork(pieces)
                              : new Duty(pieces, type, meanings.ofRecord(type), 1));
            });
  }

  private static long lengthOf(Cell unpaid) {
    return unpaid instanceof Cell.Moment time
        ? StampParts.clock(time.stamp())
        : Math.round(DayText.breakMinutes(unpaid.text()) * Millis.MINUTE);
  }

  /** Empty if the break leaves no work. */
  private static Optional<List<Duty.Piece>> shift(long[] clocks, long unpaid) {
    List<Duty.Piece> pieces = new ArrayList<>();
    for (int at = 0; at + 1 < clocks.length; at += 2) {
      long from = Millis.timeOfDay(clocks[at]);
      long to = clocks[at + 1];
      if (from > 0 || to > 0) {
        pieces.add(
            new Duty.Piece(
                from, to > from ? to : to + Millis.DAY, pieces.isEmpty() ? unpaid : 0, 0));
      }
    }
    pieces.sort(Comparator.comparingLong(Duty.Piece::from));
    Duty duty = Duty.ofWork(pieces).in(0);
    return Optional.of(duty.pieces()).filter(all -> all.isEmpty() || duty.length() > 0);
  }
}
