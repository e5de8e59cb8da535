package org.shiftlens.settings;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A setting that is declared once. Its field in the form, its option, its check and its line in the
 * workbook follow from the declaration; its record gives it a default and a place in the project
 * file.
 */
public interface Declared extends Setting {
  Declaration<?> declaration();

  /** That of the enum constant. */
  String name();

  /** The option that sets it, or by which the command line knows it; null if there is none. */
  default @Nullable String option() {
    String named = declaration().optionName();
    if (named != null) {
      return "--" + named;
    }
    return declaration().isWindowOnly()
        ? null
        : "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** These lists as one, in order. */
  static List<Declared> all(Declared[]... lists) {
    return Stream.of(lists).flatMap(Stream::of).toList();
  }
}
