package org.shiftlens.bench;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;

/** Prints tables a cell at a time, so that a long run shows what it knows. */
final class Markdown {
  private static final int LONGEST_FAILURE = 320;
  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  private Markdown() {}

  static void line(String text) {
    OUT.println(text);
  }

  static void table(String title, List<String> headers) {
    line("\n## " + title + "\n");
    row(headers);
    line("|---".repeat(headers.size()) + "|");
  }

  /** These cells, and the end of the row. */
  static void row(List<String> cells) {
    cells.forEach(Markdown::cell);
    line("|");
  }

  static void cell(String text) {
    OUT.print("| " + text.replace('|', '/') + " ");
  }

  /** What the work gives, or else why it failed. */
  static String attempt(Callable<String> work) {
    try {
      return work.call();
    } catch (Exception e) {
      return failure(e);
    }
  }

  static String failure(Exception e) {
    String cause = Objects.toString(e.getMessage(), e.toString()).replaceAll("\\s+", " ");
    return "failed: " + cause.substring(0, Math.min(cause.length(), LONGEST_FAILURE));
  }

  static String figure(double value, String unit) {
    return String.format(Locale.ROOT, value < 100 ? "%.3g%s" : "%,.0f%s", value, unit);
  }

  static String count(int records) {
    return records % 1_000_000 == 0 ? records / 1_000_000 + "M" : records / 1000 + "k";
  }
}
