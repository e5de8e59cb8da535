package org.shiftlens.io.read.layout;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Names;

/** What a source's own legends say of its codes. */
public final class CodeLegend {
  static final int LONGEST_CODE = 4;

  private final Map<String, DayCell> ofCode = new HashMap<>();
  private final Set<String> codes = new LinkedHashSet<>();

  /** Each code as it is written, with a word or with times such as {@code 06:00-14:30/30}. */
  Map<String, String> spelled() {
    Map<String, String> spelled = new LinkedHashMap<>();
    for (String code : codes) {
      if (of(code) instanceof DayCell.Pairs shift) {
        String times =
            IntStream.range(0, shift.times().size() / 2)
                .mapToObj(
                    pair ->
                        shift.times().get(2 * pair).text()
                            + "-"
                            + shift.times().get(2 * pair + 1).text())
                .collect(Collectors.joining(" "));
        spelled.put(
            code,
            shift.unpaid().isEmpty()
                ? times
                : times + "/" + Math.round(DayText.breakMinutes(shift.unpaid())));
      } else if (of(code) instanceof DayCell.Code word) {
        spelled.put(code, word.share() < 1 ? word.code() + "/2" : word.code());
      }
    }
    return Collections.unmodifiableMap(spelled);
  }

  /** A shift's times, or the word for leave or a day off; or null. */
  @Nullable DayCell of(String code) {
    return ofCode.isEmpty() ? null : ofCode.get(Names.fold(code));
  }

  public static boolean mayBeCode(String text) {
    return !text.isEmpty() && text.length() <= LONGEST_CODE && Character.isLetter(text.charAt(0));
  }

  /** The first meaning of a code holds. */
  void add(String code, DayCell meaning) {
    codes.add(code);
    ofCode.putIfAbsent(Names.fold(code), meaning);
  }
}
