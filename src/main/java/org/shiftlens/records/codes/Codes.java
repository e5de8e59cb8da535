package org.shiftlens.records.codes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.TimelessRows;
import org.shiftlens.records.kinds.Code;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Names;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * Looks up the codes of the tables that were made from grids: first in the user's answers, then in
 * the table of shifts, then among the words for leave and days off.
 */
public final class Codes {
  private static final Texts TEXTS = Texts.of(Codes.class);
  private static final List<Slot> CODED =
      List.of(Slot.INPUT, Slot.ROSTER, Slot.PROPOSED_ROSTER, Slot.LEAVE);
  private static final int MOST_NAMED = 20;

  private final Inputs inputs;
  private final Meanings meanings;
  private final Map<String, Explained> ofShifts;

  /** A code that nothing explains, and how many cells hold it. */
  public record Unknown(String code, int cells) {}

  /** The step that gives the tables with times and types in the place of codes. */
  public record Resolve(Inputs inputs, Meanings meanings) implements Memo.Step<Inputs> {
    @Override
    public Inputs compute(Progress progress) {
      return new Codes(inputs, meanings).resolve();
    }
  }

  public Codes(Inputs inputs, Meanings meanings) {
    this.inputs = inputs;
    this.meanings = meanings;
    this.ofShifts =
        inputs.has(Slot.SHIFTS) ? ShiftTable.read(inputs.get(Slot.SHIFTS), meanings) : Map.of();
  }

  /** The most frequent first. */
  public List<Unknown> unknown() {
    Map<String, Unknown> ofCode = new LinkedHashMap<>();
    for (Slot slot : CODED) {
      codesOf(slot)
          .ifPresent(
              codes -> {
                int[] counts = new int[codes.values().size()];
                IntStream.of(codes.codes()).forEach(code -> counts[code]++);
                for (int each = 0; each < counts.length; each++) {
                  String code = Names.trim(codes.values().get(each).text());
                  if (counts[each] > 0 && explain(code, slot).isEmpty()) {
                    ofCode.merge(
                        Names.fold(code),
                        new Unknown(code, counts[each]),
                        (one, other) -> new Unknown(one.code(), one.cells() + other.cells()));
                  }
                }
              });
    }
    return ofCode.values().stream().sorted(Comparator.comparingInt(code -> -code.cells())).toList();
  }

  /** The codes of the table of shifts and of the user's answers, as they are spelled there. */
  public List<String> listed() {
    return Stream.concat(
            meanings.codes().stream().map(Code::code),
            inputs.has(Slot.SHIFTS)
                ? ShiftTable.codesIn(inputs.get(Slot.SHIFTS), meanings).stream()
                : Stream.empty())
        .toList();
  }

  /** What a code means in a roster. */
  public Optional<Explained> inRoster(String code) {
    return explain(code, Slot.ROSTER);
  }

  static boolean isAbsence(String word, Meanings meanings) {
    TimeKind kind = meanings.ofRecord(word);
    return kind != TimeKind.WORK && kind != TimeKind.BREAK;
  }

  private Inputs resolve() {
    List<Unknown> unknown = unknown();
    if (!unknown.isEmpty()) {
      String first = unknown.get(0).code();
      String named =
          unknown.stream()
              .limit(MOST_NAMED)
              .map(each -> TEXTS.get("code.counted", each.code(), each.cells()))
              .collect(Collectors.joining(", ", "", unknown.size() > MOST_NAMED ? ", …" : ""));
      throw new SettingIssue(
              RecordField.CODE,
              TEXTS.get("ask.codes", named, unknown.size()),
              Stream.concat(
                      Stream.of(Code.ofShift(first, "06:00-14:30/30"), Code.off(first)),
                      TimeKind.OF_LEAVE.stream().map(kind -> Code.of(first, kind)))
                  .map(Code::answer)
                  .toList())
          .asRefusal();
    }
    Map<Slot, Table> tables = new HashMap<>(inputs.tables());
    for (Slot slot : CODED) {
      if (inputs.has(slot) && CodedRows.isGrid(inputs.get(slot))) {
        tables.put(
            slot,
            new CodedRows(inputs.get(slot), code -> explain(code, slot).orElseThrow())
                .resolved(slot == Slot.LEAVE));
      }
    }
    return new Inputs(tables, inputs.zone());
  }

  private Optional<CodedColumn> codesOf(Slot slot) {
    return Optional.ofNullable(inputs.find(slot))
        .filter(CodedRows::isGrid)
        .map(table -> CodedRows.column(table, SuppliedHeader.CODE));
  }

  /**
   * In a leave planner, a cross or a 1 is leave of no stated type. "Doctor 8-10" is no whole day.
   */
  private Optional<Explained> explain(String code, Slot slot) {
    return meanings
        .ofCode(code)
        .map(Explained::of)
        .or(() -> Optional.ofNullable(ofShifts.get(Names.fold(code))))
        .or(
            () ->
                TimelessRows.saysOff(code)
                        || (slot == Slot.LEAVE && Phrase.of(code).says(Term.ELSEWHERE))
                    ? Optional.of(Explained.OFF)
                    : Optional.empty())
        .or(
            () ->
                (isAbsence(code, meanings) && code.chars().noneMatch(Character::isDigit))
                        || (slot == Slot.LEAVE
                            && Word.YES.matches(Names.fold(code))
                            && !code.matches("(?i)[a-wyz]"))
                    ? Optional.of(Explained.ofType(code))
                    : Optional.empty());
  }
}
