package org.shiftlens.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.shiftlens.text.Texts;

/** Collects notices of one kind. Past a thousand it counts the rest, which nobody would read. */
public final class Notices {
  private static final Texts TEXTS = Texts.of(Notices.class);
  private static final int MOST = 1000;

  private final List<Problem> listed = new ArrayList<>();
  private int unlisted;

  public void add(Supplier<Problem> notice) {
    if (listed.size() < MOST) {
      listed.add(notice.get());
    } else {
      unlisted++;
    }
  }

  public List<Problem> list() {
    if (unlisted == 0) {
      return List.copyOf(listed);
    }
    Problem last = listed.get(MOST - 1);
    Place source = last.place().withRow(0);
    Problem rest = Problem.notice(source, last.column(), "", TEXTS.get("notices.more", unlisted));
    return Stream.concat(listed.stream(), Stream.of(rest)).toList();
  }
}
