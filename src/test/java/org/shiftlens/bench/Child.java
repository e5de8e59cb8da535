package org.shiftlens.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process to measure, and the folder it runs in. The names of its outputs begin with "out.". */
record Child(Path folder, List<String> command) {
  static final Path HOME = Path.of("target/bench").toAbsolutePath();
  private static final String JAR = HOME.resolveSibling("shiftlens.jar").toString();
  private static final String JAVA = System.getProperty("java.home") + "/bin/java";
  private static final Path LAUNCHER =
      HOME.resolveSibling("packaging/deb/opt/shiftlens/bin/shiftlens");

  /** The checkout of an earlier commit, if one was asked for. */
  static final Path EARLIER = HOME.resolveSibling("earlier");

  private static final int MOST_SECONDS = 900;
  private static final int TIMED_OUT = 124;

  /** The seconds are those of the whole process, unless it prints its own as its last line. */
  record Usage(double seconds, double megabytes) {}

  /** Plain {@code java -jar}. */
  static Child jar(Company company, String... arguments) {
    return of(company, List.of(JAVA, "-jar", JAR), arguments);
  }

  /** A class of the benchmark, with a home folder that holds none of the user's preferences. */
  static Child main(Company company, Class<?> main, String... arguments) {
    String path = JAR + ":" + HOME.resolveSibling("test-classes");
    if (main == DuckDb.class) {
      path += ":" + HOME + "/peers/*";
    }
    return of(
        company,
        List.of(
            JAVA,
            "-Duser.home=" + company.folder().resolve("out.home"),
            "-Djavafx.cachedir=" + HOME.resolve("javafx"),
            "-cp",
            path,
            main.getName()),
        arguments);
  }

  static Child excelPeer(Company company, String... arguments) {
    String path = HOME + "/peers:" + HOME + "/peers/*:" + JAR;
    return of(company, List.of(JAVA, "-cp", path, "ExcelPeer"), arguments);
  }

  static Child of(Company company, List<String> program, String... arguments) {
    return new Child(
        company.folder(), Stream.concat(program.stream(), Stream.of(arguments)).toList());
  }

  /**
   * With the options and the class-data archive of the Linux packages; the command line through
   * their launcher.
   */
  Child packaged() {
    List<String> started = new ArrayList<>(command);
    if (command.get(1).equals("-jar")) {
      started.subList(0, 3).clear();
      started.add(0, LAUNCHER.toString());
    } else {
      started.add(1, "@" + Path.of("installer/java-options").toAbsolutePath());
      started.add(2, "-XX:SharedArchiveFile=" + HOME.resolve("classes.jsa"));
    }
    return new Child(folder, started);
  }

  /** With the jar and the benchmark of the earlier commit. */
  Child earlier() {
    String path = EARLIER + "/target/shiftlens.jar:" + EARLIER + "/target/test-classes";
    return new Child(
        folder, command.stream().map(word -> word.startsWith(JAR) ? path : word).toList());
  }

  Child inSmallHeap() {
    List<String> limited = new ArrayList<>(command);
    limited.add(1, "-Xmx2g");
    return new Child(folder, limited);
  }

  Usage run() throws IOException {
    return run(line -> {});
  }

  /** Deletes earlier output first. Any exit status but 0 is a failure that names the cause. */
  Usage run(Consumer<String> listener) throws IOException {
    deleteOutputs();
    Files.createDirectories(folder);
    Path errors = folder.resolve("out.errors");
    List<String> timed = new ArrayList<>(List.of("time", "-q", "-f", "%M", "-o", "out.memory"));
    timed.addAll(List.of("timeout", "--foreground", Integer.toString(MOST_SECONDS)));
    timed.addAll(command);
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(timed).directory(folder.toFile()).redirectError(errors.toFile()).start();
    String last;
    try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
      last = out.lines().peek(listener).reduce("", (earlier, line) -> line);
    }
    int status = process.onExit().join().exitValue();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status == TIMED_OUT) {
      throw new IOException("stopped after " + MOST_SECONDS + " s");
    }
    if (status != 0) {
      try (Stream<String> lines = Files.lines(errors)) {
        String cause = lines.limit(3).collect(Collectors.joining(" "));
        throw new IOException("status " + status + ", " + cause);
      }
    }
    long kilobytes = Long.parseLong(Files.readString(folder.resolve("out.memory")).strip());
    return new Usage(
        last.matches("[\\d.]+") ? Double.parseDouble(last) : seconds, kilobytes / 1024.0);
  }

  /** The first line of output that passes a test, at which the process is ended. */
  String firstLine(Predicate<String> test) throws IOException {
    deleteOutputs();
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
      return out.lines()
          .filter(test)
          .findFirst()
          .orElseThrow(() -> new IOException("it ended early"));
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  /** The run of median time. */
  Usage median(int times) throws IOException {
    List<Usage> runs = new ArrayList<>();
    while (runs.size() < times) {
      runs.add(run());
    }
    runs.sort(Comparator.comparingDouble(Usage::seconds));
    return runs.get(times / 2);
  }

  /** In every folder, lest the disk be busy with an earlier output during this run. */
  private static void deleteOutputs() throws IOException {
    try (Stream<Path> files = Files.walk(HOME)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        if (HOME.relativize(file).toString().contains("/out.")) {
          Files.delete(file);
        }
      }
    }
  }
}
