package org.shiftlens.io.read.excel;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** The styles of an OpenDocument workbook, as far as they say what a value is or hide a sheet. */
final class OdsStyles {
  private static final int MOST_ANCESTORS = 20;
  private static final int MOST_ZEROS = 40;

  private final Map<String, NumberStyle> formats = new HashMap<>();
  private final Map<String, String> formatNames = new HashMap<>();
  private final Map<String, String> parents = new HashMap<>();
  private final Set<String> hidingSheets = new HashSet<>();

  /** Takes the current element if it is a style. */
  void read(String element, Xml xml) throws XMLStreamException {
    String name = xml.attribute("name");
    switch (element) {
      case "date-style", "time-style", "number-style" -> formats.put(name, format(element, xml));
      case "style" -> {
        if (xml.attribute("family").equals("table-cell")) {
          formatNames.put(name, xml.attribute("data-style-name"));
          parents.put(name, xml.attribute("parent-style-name"));
        }
        for (String part = xml.nextElementIn(element);
            part != null;
            part = xml.nextElementIn(element)) {
          if (part.equals("table-properties") && xml.attribute("display").equals("false")) {
            hidingSheets.add(name);
          }
        }
      }
      default -> {}
    }
  }

  boolean hidesSheet(String style) {
    return hidingSheets.contains(style);
  }

  /** The format of a cell's style, or of the nearest style that it inherits one from. */
  NumberStyle ofCell(String style) {
    String name = style;
    for (int step = 0; step < MOST_ANCESTORS && !name.isEmpty(); step++) {
      String format = formatNames.getOrDefault(name, "");
      if (!format.isEmpty()) {
        return formats.getOrDefault(format, NumberStyle.GENERAL);
      }
      name = parents.getOrDefault(name, "");
    }
    return NumberStyle.GENERAL;
  }

  /** Spells the format in Excel's codes, so that both kinds of workbook are judged alike. */
  private static NumberStyle format(String element, Xml xml) throws XMLStreamException {
    StringBuilder codes =
        new StringBuilder(xml.attribute("truncate-on-overflow").equals("false") ? "[h]" : "");
    for (String part = xml.nextElementIn(element);
        part != null;
        part = xml.nextElementIn(element)) {
      codes.append(
          switch (part) {
            case "day", "day-of-week", "month", "year" -> "d";
            case "hours", "minutes", "seconds" -> "h";
            case "number" ->
                xml.count("decimal-places", 0) > 0 || xml.attribute("grouping").equals("true")
                    ? "#"
                    : "0".repeat(Math.min(MOST_ZEROS, xml.count("min-integer-digits", 0)));
            case "text" -> "#";
            default -> "";
          });
    }
    return NumberStyle.of(0, codes.toString());
  }
}
