package org.shiftlens.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Runs the sections that the arguments name; {@code src/test/bench/run} describes them. */
final class Benchmark {
  private static final List<String> SECTIONS =
      List.of("targets", "features", "layouts", "roster", "window");
  private static final List<String> SWITCHES = List.of("trial", "no-build");

  private static final String AGAINST = "against=";

  private Benchmark() {}

  public static void main(String[] arguments) throws IOException {
    List<String> words = List.of(arguments);
    List<Integer> sizes = new ArrayList<>();
    for (String word : words) {
      if (word.matches("[1-9]\\d{0,2}[km]")) {
        int number = Integer.parseInt(word.substring(0, word.length() - 1));
        sizes.add(number * (word.endsWith("k") ? 1000 : 1_000_000));
      } else if (!SECTIONS.contains(word)
          && !SWITCHES.contains(word)
          && !word.startsWith(AGAINST)) {
        System.err.printf(
            "%s is no size such as 10k or 1m, and none of %s or %s.%n", word, SECTIONS, SWITCHES);
        System.exit(2);
      }
    }
    if (sizes.isEmpty()) {
      sizes.addAll(List.of(10_000, 1_000_000, 10_000_000));
    }
    List<String> sections = Collections.disjoint(words, SECTIONS) ? SECTIONS : words;

    Markdown.line(hardware());
    if (sections.contains("targets")) {
      new Targets(
              words.contains("trial"), words.stream().anyMatch(word -> word.startsWith(AGAINST)))
          .print();
    }
    if (sections.contains("features")) {
      new Features(sizes).print();
    }
    if (sections.contains("layouts")) {
      Layouts.print();
    }
    if (sections.contains("roster")) {
      Step.printRosterTable(30, 31);
      Step.printRosterTable(2000, 365);
    }
    if (sections.contains("window")) {
      sizes.forEach(Step::printTable);
      WindowStart.printTable();
    }
  }

  private static String hardware() throws IOException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    String processor;
    try (BufferedReader lines =
        new ProcessBuilder("env", "LC_ALL=C", "lscpu")
            .start()
            .inputReader(StandardCharsets.UTF_8)) {
      processor =
          lines
              .lines()
              .filter(line -> line.startsWith("Model name:"))
              .map(line -> line.substring(line.indexOf(':') + 1).strip())
              .collect(Collectors.joining(", "));
    }
    return String.format(
        Locale.ROOT,
        "%d cores (%s, %s), %.0f GB, %s, Java %s, windows on Xvfb. Load before the run: %.1f.",
        system.getAvailableProcessors(),
        processor,
        system.getArch(),
        system.getTotalMemorySize() / (double) (1 << 30),
        system.getName(),
        System.getProperty("java.version"),
        system.getSystemLoadAverage());
  }
}
