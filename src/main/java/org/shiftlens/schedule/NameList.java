package org.shiftlens.schedule;

import java.util.List;
import java.util.regex.Pattern;
import org.shiftlens.table.Names;

/** Reads cells that list several names, such as "Office; Night". */
public final class NameList {
  private static final Pattern SEPARATOR = Pattern.compile("[,;|]");

  private NameList() {}

  /** The names, folded, without empty ones. */
  public static List<String> of(String text) {
    return SEPARATOR.splitAsStream(text).map(Names::fold).filter(name -> !name.isEmpty()).toList();
  }
}
