package org.shiftlens.attendance.accounts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.Settlement;
import org.shiftlens.attendance.people.People;
import org.shiftlens.table.Names;

/**
 * Who has an account: the people of the run under their own numbers, and after them those whom only
 * closed months name.
 */
public final class Holders {
  private final People people;
  private final List<List<String>> former = new ArrayList<>();
  private final Map<List<String>, Integer> ofKey = new HashMap<>();

  /** Filled when a key has other columns than the run's people. */
  private final Map<String, List<Integer>> ofCell = new HashMap<>();

  Holders(People people, List<ClosedMonth> closed) {
    this.people = people;
    for (ClosedMonth month : closed) {
      Stream.concat(
              month.people().stream().map(ClosedAccount::person),
              month.settlements().stream().map(Settlement::person))
          .forEach(this::admit);
    }
  }

  public int count() {
    return people.count() + former.size();
  }

  /** Whether a table of the run names them. */
  public boolean isPresent(int holder) {
    return holder < people.count();
  }

  public String name(int holder) {
    return isPresent(holder) ? people.name(holder) : String.join(" · ", key(holder));
  }

  /** The cells of the person columns. */
  public List<String> key(int holder) {
    return isPresent(holder) ? people.key(holder) : former.get(holder - people.count());
  }

  /**
   * The holder whom the cells name, or -1. Where they are of other columns, one must hold all that
   * the other has.
   */
  synchronized int find(List<String> key) {
    Integer known = ofKey.get(key);
    if (known != null) {
      return known;
    }
    int found = people.find(key);
    if (found < 0) {
      Set<String> cells = cellsOf(key);
      int[] alike =
          cells.stream()
              .flatMap(cell -> byCell().getOrDefault(cell, List.of()).stream())
              .distinct()
              .mapToInt(holder -> holder)
              .filter(holder -> isAlike(key, cells, key(holder)))
              .toArray();
      found = alike.length == 1 ? alike[0] : -1;
    }
    return found;
  }

  private void admit(List<String> key) {
    int holder = find(key);
    if (holder < 0) {
      holder = count();
      byCell();
      former.add(key);
      index(holder);
    }
    ofKey.put(key, holder);
  }

  private Map<String, List<Integer>> byCell() {
    if (ofCell.isEmpty()) {
      IntStream.range(0, count()).forEach(this::index);
    }
    return ofCell;
  }

  private void index(int holder) {
    cellsOf(key(holder))
        .forEach(cell -> ofCell.computeIfAbsent(cell, none -> new ArrayList<>()).add(holder));
  }

  private static boolean isAlike(List<String> key, Set<String> cells, List<String> other) {
    Set<String> others = cellsOf(other);
    return key.size() == other.size()
        ? key.stream().map(Names::fold).toList().equals(other.stream().map(Names::fold).toList())
        : key.size() < other.size() ? others.containsAll(cells) : cells.containsAll(others);
  }

  private static Set<String> cellsOf(List<String> key) {
    return key.stream()
        .map(Names::fold)
        .filter(cell -> !cell.isEmpty())
        .collect(Collectors.toSet());
  }
}
