package org.shiftlens.scheduleedit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/** The identifiers of one schedule. Groups are equal when their identifiers match. */
public final class Group implements Labelled {
  private final List<String> names;
  private final List<String> folded;

  public Group(List<String> names) {
    this.names = List.copyOf(names);
    this.folded = names.stream().map(Names::fold).toList();
  }

  static Group of(Identifiers.Side side, int row) {
    return new Group(
        side.columns().stream().map(ref -> side.table().column(ref).cell(row).text()).toList());
  }

  /** The first so many groups of a table, in the order in which they first occur. */
  public static List<Group> allIn(Table table, List<ColumnRef> columns, int most) {
    Identifiers identifiers = Identifiers.of(table, columns);
    return identifiers
        .groupsOn(0)
        .map(group -> identifiers.firstRow(0, group))
        .sorted()
        .limit(most)
        .mapToObj(row -> of(identifiers.side(0), row))
        .toList();
  }

  public List<String> names() {
    return names;
  }

  @Override
  public String label() {
    String label = String.join(" · ", names);
    return label.isEmpty()
        ? Texts.of(Group.class).get(names.isEmpty() ? "everybody" : "noGroup")
        : label;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Group group && folded.equals(group.folded);
  }

  @Override
  public int hashCode() {
    return folded.hashCode();
  }

  @Override
  public String toString() {
    return label();
  }
}
