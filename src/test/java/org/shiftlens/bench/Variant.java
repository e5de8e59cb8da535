package org.shiftlens.bench;

import java.util.List;
import java.util.stream.Stream;

/** The usual input, and the ways in which others differ from it. */
enum Variant {
  USUAL("one schedule a person"),
  OTHER_SEED("another seed"),
  GROUPS("20 groups"),
  NO_IDENTIFIERS("no identifiers"),
  SHUFFLED("shuffled rows"),
  QUOTED("quoted fields"),
  GERMAN("German dates"),
  CLOCK_CHANGES("clock changes");

  static final List<Variant> UNTUNED = Stream.of(values()).skip(1).toList();

  final String label;

  Variant(String label) {
    this.label = label;
  }

  long seed() {
    return this == OTHER_SEED ? 77 : 1;
  }

  int groups(int people) {
    return switch (this) {
      case GROUPS -> 20;
      case NO_IDENTIFIERS -> 1;
      default -> people;
    };
  }

  String zone() {
    return this == CLOCK_CHANGES ? "Europe/Berlin" : "UTC";
  }

  String datePattern() {
    return this == GERMAN ? "dd.MM.uuuu" : "uuuu-MM-dd";
  }

  String line(List<String> fields) {
    return switch (this) {
      case QUOTED -> '"' + String.join("\",\"", fields) + "\"\n";
      case GERMAN -> String.join(";", fields) + "\r\n";
      default -> String.join(",", fields) + "\n";
    };
  }
}
