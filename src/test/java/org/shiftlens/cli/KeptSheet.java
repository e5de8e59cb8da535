package org.shiftlens.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An example from the folder {@code sheets}. Its lines start with:
 *
 * <ul>
 *   <li>{@code # title}
 *   <li>{@code @ option file/sheet}, above rows of cells between bars
 *   <li>{@code $ further options}
 *   <li>{@code = person day, figure hours, finding}; the day is of May 2026, and {@code *} is
 *       everybody
 *   <li>{@code ! refusal}, {@code ? notice} or {@code ~ no such notice}, each a regular expression
 * </ul>
 */
record KeptSheet(String title, List<String> lines) {
  private record File(String option, String name) {}

  static List<KeptSheet> allIn(String resource) throws IOException {
    try (InputStream in = KeptSheet.class.getResourceAsStream("sheets/" + resource)) {
      return Stream.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("(?m)^# "))
          .skip(1)
          .map(text -> text.strip().lines().toList())
          .map(all -> new KeptSheet(all.get(0), all.subList(1, all.size())))
          .toList();
    }
  }

  boolean needsWorkbook() {
    return marked('@').stream().anyMatch(file -> file.contains("/"));
  }

  List<String> marked(char sign) {
    return lines.stream()
        .filter(line -> line.startsWith(sign + " "))
        .map(line -> line.substring(2))
        .toList();
  }

  /** Unless it has its own, Ada works on 4 and 8 May by a plan of 8 to 16 on weekdays. */
  CliRun run(Path folder, SheetFile kind) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("attendance", "--guess", "--zone", "Europe/Berlin"));
    Map<File, Map<String, List<List<String>>>> files = files();
    for (Map.Entry<File, Map<String, List<List<String>>>> file : files.entrySet()) {
      arguments.addAll(
          List.of(
              "--" + file.getKey().option(),
              kind.write(folder, file.getKey().name(), file.getValue()).toString()));
    }
    if (!arguments.contains("--input")) {
      arguments.addAll(
          List.of(
              "--input",
              Files.writeString(
                      folder.resolve("in.csv"),
                      "Name,Date,In,Out\nAda,2026-05-04,08:00,16:00\nAda,2026-05-08,08:00,16:00\n")
                  .toString()));
    }
    if (!arguments.contains("--roster")) {
      arguments.addAll(
          List.of(
              "--intervals",
              Files.writeString(folder.resolve("weekly.csv"), "From,To,Days\n08:00,16:00,Mon-Fri\n")
                  .toString()));
    }
    marked('$')
        .forEach(
            options ->
                Pattern.compile("\"([^\"]*)\"|\\S+")
                    .matcher(options)
                    .results()
                    .forEach(word -> arguments.add(word.group(word.group(1) == null ? 0 : 1))));
    return CliRun.of(arguments.toArray(String[]::new));
  }

  @Override
  public String toString() {
    return title;
  }

  private Map<File, Map<String, List<List<String>>>> files() {
    Map<File, Map<String, List<List<String>>>> files = new LinkedHashMap<>();
    List<List<String>> rows = new ArrayList<>();
    for (String line : lines) {
      if (line.startsWith("@ ")) {
        String[] parts = line.substring(2).split(" ", 2);
        String[] names = parts[1].split("/", 2);
        rows = new ArrayList<>();
        files
            .computeIfAbsent(new File(parts[0], names[0]), file -> new LinkedHashMap<>())
            .put(names.length > 1 ? names[1] : "Sheet1", rows);
      } else if (!line.matches("[$=!?~] .*")) {
        rows.add(List.of(line.replace("\\n", "\n").split("\\|", -1)));
      }
    }
    return files;
  }
}
