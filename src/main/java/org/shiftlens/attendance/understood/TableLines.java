package org.shiftlens.attendance.understood;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.BreakColumn;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** Writes the lines about one table. */
record TableLines(Understanding understanding, Slot slot) {
  private static final Texts TEXTS = Texts.of(TableLines.class);

  /** A table with more types than this holds remarks there. */
  private static final int MOST_TYPES = 20;

  /** Says what some columns are, if there are any; their headers are the text's first argument. */
  void columns(
      Setting setting,
      String key,
      List<? extends @Nullable ColumnRef> columns,
      List<Answer> others,
      Object... arguments) {
    List<ColumnRef> present = present(columns);
    if (!present.isEmpty()) {
      understanding.uses(slot, present);
      say(
          setting,
          key,
          others,
          Stream.concat(Stream.of(quote(present)), Stream.of(arguments)).toArray());
    }
  }

  void column(Setting setting, String key, @Nullable ColumnRef column, Answer... others) {
    columns(setting, key, Collections.singletonList(column), List.of(others));
  }

  /** The same for an automatic column of some settings, with the answer that it is not used. */
  <S extends Record> void automatic(
      Setting setting, String key, S settings, Part<S, ColumnRef> part, Object... arguments) {
    List<Answer> without = List.of(Answer.without(typeOf(settings), part));
    columns(setting, key, Collections.singletonList(part.of(settings)), without, arguments);
  }

  <S extends Record> void automatics(
      Setting setting, String key, S settings, Part<S, List<ColumnRef>> part, Object... arguments) {
    List<Answer> without = List.of(Answer.withoutAny(typeOf(settings), part));
    columns(setting, key, Objects.requireNonNull(part.of(settings)), without, arguments);
  }

  void say(Setting setting, String key, List<Answer> others, Object... arguments) {
    understanding.say(slot, setting, TEXTS.get(key, arguments), others);
  }

  /** The headers as the table spells them. */
  String quote(List<? extends @Nullable ColumnRef> columns) {
    return Understanding.quote(
        table().namesOf(present(columns)).stream().map(ColumnRef::new).toList());
  }

  String quote(@Nullable ColumnRef column) {
    return quote(Collections.singletonList(column));
  }

  /** The units that a break could be in are offered where its numbers leave a doubt. */
  void breakLength(Setting setting, @Nullable ColumnRef column, Breaks.Unit unit, Answer without) {
    if (column == null) {
      return;
    }
    BreakColumn.Numbers numbers = BreakColumn.numbersIn(table(), column, unit);
    List<Answer> others = new ArrayList<>();
    BreakColumn.possibleUnits(table(), column).stream()
        .filter(other -> BreakColumn.numbersIn(table(), column, other) != numbers)
        .forEach(other -> others.add(Answer.choosing(Breaks.class, Breaks::unit, other)));
    others.add(without);
    columns(setting, "break." + numbers, List.of(column), others);
  }

  /** What each type counts as, with the other kinds that it could have. */
  void types(List<Entries.Rows> types, List<TimeKind> kinds) {
    types.stream()
        .sorted(Comparator.comparingInt(type -> -type.count()))
        .limit(MOST_TYPES)
        .forEach(
            type ->
                say(
                    RecordField.LEAVE_KIND,
                    type.type().isEmpty() ? "type.none" : "type",
                    kinds.stream()
                        .filter(kind -> kind != type.kind())
                        .map(kind -> Meanings.answer(type.type(), kind))
                        .toList(),
                    type.type(),
                    TEXTS.of(type.kind()),
                    type.count()));
    if (types.size() > MOST_TYPES) {
      say(RecordField.LEAVE_KIND, "type.more", List.of(), types.size() - MOST_TYPES);
    }
  }

  @SuppressWarnings("unchecked") // A record has no subclass.
  private static <S extends Record> Class<S> typeOf(S settings) {
    return (Class<S>) settings.getClass();
  }

  private Table table() {
    return understanding.inputs().get(slot);
  }

  private static List<ColumnRef> present(List<? extends @Nullable ColumnRef> columns) {
    return columns.stream().filter(Objects::nonNull).map(ColumnRef.class::cast).toList();
  }
}
