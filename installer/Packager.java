import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Packs the built jar and a Java runtime. The argument is the version, followed by "windows" if the
 * packages are not for this system.
 */
final class Packager {
  private static final Path WORK = Path.of("target", "packaging");
  private static final Path INPUT = WORK.resolve("input");
  private static final Path RUNTIME = WORK.resolve("runtime");
  private static final Path CLASS_LIST = WORK.resolve("classes.list");
  private static final Path WINDOWS_WORK = Path.of("target", "packaging-windows");
  private static final Path JAVAFX = Path.of("target", "javafx");
  private static final Path OUT = Path.of("target", "installers");
  private static final Path JAR = Path.of("target", "shiftlens.jar");
  private static final Path JDK_TOOLS = Path.of(System.getProperty("java.home"), "bin");
  private static final Path OPTIONS = Path.of("installer", "java-options");
  private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";
  private static final String ASSOCIATION = "installer/association.properties";

  /** What the libraries need, and the data that only reflection reaches. */
  private static final String LIBRARY_MODULES =
      "java.desktop,java.logging,java.sql,java.xml,jdk.unsupported,jdk.charsets,jdk.localedata";

  private static String version;
  private static String system;

  public static void main(String[] arguments) throws Exception {
    version = arguments[0];
    String host = System.getProperty("os.name");
    if (host.startsWith("Windows")) {
      throw new IllegalStateException("Build the Windows packages on Linux; see docs/install.md.");
    }
    system = arguments.length > 1 ? arguments[1] : host.startsWith("Mac") ? "macos" : "linux";
    Files.createDirectories(OUT);
    for (Path stale : packages()) {
      Files.delete(stale);
    }

    if (system.equals("windows")) {
      packForWindows();
    } else {
      empty(WORK);
      copy(JAR, INPUT.resolve(JAR.getFileName()));
      addNoticesAndSamples(INPUT);
      linkRuntime();
      if (system.equals("macos")) {
        packForMac();
      } else {
        packForLinux();
      }
    }
    packages().forEach(file -> System.out.println("Built " + file));
  }

  private static List<Path> packages() throws IOException {
    try (Stream<Path> files = Files.list(OUT)) {
      return files.filter(file -> file.toString().contains("-" + system + "-")).sorted().toList();
    }
  }

  private static void addNoticesAndSamples(Path folder) throws IOException {
    copy(Path.of("target", "classes", "META-INF", NOTICES), folder.resolve(NOTICES));
    copy(Path.of("sample-data"), folder.resolve("samples"));
  }

  private static String modules() throws Exception {
    String own =
        run(
            JDK_TOOLS.resolve("jdeps"),
            "--print-module-deps",
            "--ignore-missing-deps",
            "target/classes");
    return own + "," + LIBRARY_MODULES;
  }

  private static String javaOptions() throws IOException {
    return Files.readAllLines(OPTIONS).stream()
        .filter(line -> line.startsWith("-"))
        .collect(Collectors.joining(" "));
  }

  private static void linkRuntime() throws Exception {
    run(
        JDK_TOOLS.resolve("jlink"),
        "--add-modules",
        modules(),
        "--strip-debug",
        "--no-header-files",
        "--no-man-pages",
        "--output",
        RUNTIME);
    run("bash", "installer/list-classes", RUNTIME, JAR, WORK);
  }

  private static void packForWindows() throws Exception {
    empty(WINDOWS_WORK);
    Path app = WINDOWS_WORK.resolve("app");
    addNoticesAndSamples(app);
    writeWindowsJar(app.resolve(JAR.getFileName()));
    run(
        "bash",
        "installer/windows/make-packages",
        JDK_TOOLS.getParent(),
        app,
        version,
        modules(),
        javaOptions(),
        packageFile("zip"),
        packageFile("msi"));
  }

  /** JavaFX's classes differ from system to system, as its native libraries do. */
  private static void writeWindowsJar(Path file) throws IOException {
    Files.copy(JAR, file);
    try (FileSystem jar = FileSystems.newFileSystem(file)) {
      forEachEntry(
          JAVAFX.resolve("host"), entry -> Files.deleteIfExists(jar.getPath(entry.toString())));
      forEachEntry(JAVAFX.resolve("windows"), entry -> copy(entry, jar.getPath(entry.toString())));
    }
  }

  private interface EntryAction {
    void accept(Path entry) throws IOException;
  }

  /** The files in a folder's jars, without those that describe the jar itself. */
  private static void forEachEntry(Path folder, EntryAction action) throws IOException {
    for (Path file : filesIn(folder)) {
      try (FileSystem jar = FileSystems.newFileSystem(file)) {
        for (Path entry : filesIn(jar.getPath("/"))) {
          if (!entry.startsWith("/META-INF") && !entry.endsWith("module-info.class")) {
            action.accept(entry);
          }
        }
      }
    }
  }

  private static void packForMac() throws Exception {
    // Only the JDK's classes: an archive of ours would be tied to the path of the jar.
    run(RUNTIME.resolve("bin/java"), "-Xshare:dump", "-XX:SharedClassListFile=" + CLASS_LIST);
    run(
        JDK_TOOLS.resolve("jpackage"),
        "--type",
        "dmg",
        "--name",
        "Shiftlens",
        "--dest",
        WORK,
        "--app-version",
        version,
        "--vendor",
        "Shiftlens",
        "--description",
        "Shiftlens",
        "--input",
        INPUT,
        "--main-jar",
        JAR.getFileName(),
        "--runtime-image",
        RUNTIME,
        "--java-options",
        javaOptions(),
        "--icon",
        "icons/shiftlens.icns",
        "--file-associations",
        ASSOCIATION,
        "--mac-package-identifier",
        "org.shiftlens");
    Files.move(WORK.resolve("Shiftlens-" + version + ".dmg"), packageFile("dmg"));
  }

  private static void packForLinux() throws Exception {
    Path root = WORK.resolve("deb");
    Path lib = Files.createDirectories(root.resolve("opt/shiftlens/lib"));
    Files.move(INPUT, lib.resolve("app"));
    Files.move(RUNTIME, lib.resolve("runtime"));
    copy(Path.of("icons", "shiftlens-256.png"), lib.resolve("shiftlens.png"));
    Path launcher = Files.createDirectories(lib.resolveSibling("bin")).resolve("shiftlens");
    Files.writeString(
        launcher,
        Files.readString(Path.of("installer", "linux-launcher"))
            .replace("@JAVA_OPTIONS@", javaOptions()));
    run("chmod", "+x", launcher);
    run("env", "JAVA_TOOL_OPTIONS=-Xshare:dump -XX:SharedClassListFile=" + CLASS_LIST, launcher);
    run(
        "tar",
        "--create",
        "--gzip",
        "--owner=0",
        "--group=0",
        "--mode=u+w,go+rX,go-w",
        "--file",
        packageFile("tar.gz"),
        "--directory",
        root.resolve("opt"),
        "shiftlens");
    if (Files.exists(Path.of("/etc/debian_version"))) {
      run("sh", "installer/make-deb", root, version, packageFile("deb"));
    }
  }

  private static Path packageFile(String extension) {
    boolean arm = !system.equals("windows") && System.getProperty("os.arch").equals("aarch64");
    String processor = arm ? "arm64" : "x64";
    return OUT.resolve(String.join("-", "shiftlens", version, system, processor) + "." + extension);
  }

  /**
   * Gives the last line that the command printed, and throws if it fails. An array stands for its
   * items.
   */
  private static String run(Object... command) throws IOException, InterruptedException {

    List<String> words = words(command).toList();
    Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", words) + " failed:\n" + output);
    }
    return output.strip().lines().reduce("", (earlier, later) -> later);
  }

  private static Stream<String> words(Object[] items) {
    return Stream.of(items)
        .flatMap(item -> item instanceof Object[] more ? words(more) : Stream.of(item.toString()));
  }

  private static void copy(Path from, Path to) throws IOException {
    for (Path file : filesIn(from)) {
      Path target = to.resolve(from.relativize(file).toString());
      Files.createDirectories(target.getParent());
      Files.copy(file, target);
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static void empty(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(Files.createDirectories(folder))) {
      for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {

        Files.delete(file);
      }
    }
  }
}
