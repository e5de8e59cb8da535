package org.shiftlens.sheets;

import java.util.List;

/**
 * What a typed column holds: how a text is taken, kept and shown. Empty cells are not its business.
 */
public interface Format {
  /**
   * The kept form of what was typed.
   *
   * @throws Refusal saying what to type instead
   */
  String kept(String typed);

  default String shown(String kept) {
    return kept;
  }

  /** Whether the run can use a text that came from a file. */
  default boolean reads(String kept) {
    return true;
  }

  /** How many letters a usual value has. */
  int length();

  default boolean isFigure() {
    return false;
  }

  /** What is offered for it, if anything. */
  default List<String> choices() {
    return List.of();
  }

  /** What an empty field shows. */
  default String example() {
    return "";
  }
}
