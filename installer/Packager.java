import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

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
  private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";
  private static final String ASSOCIATION = "installer/association.properties";

  /** What the libraries need, and the data that only reflection reaches. */
  private static final String LIBRARY_MODULES =
      "java.desktop,java.logging,java.sql,java.xml,jdk.unsupported,jdk.charsets,jdk.localedata";

  /** Compressed pointers cap the heap near 30 GB; without them the class data would be ignored. */
  private static final String JAVA_OPTIONS =
      "-XX:MaxRAMPercentage=70 -XX:+UseCompressedOops --enable-native-access=ALL-UNNAMED"
          + " -Dsun.misc.unsafe.memory.access=allow";

  private static final Pattern WINDOW_CLASS =
      Pattern.compile("(org/shiftlens|javafx|com/sun/(javafx|glass|prism|scenario))/.*\\.class");

  /** The exit status for a sample, which has a faulty row on purpose. */
  private static final int BAD_RECORDS = 1;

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
    listStartUpClasses();
    // Only the JDK's classes: an archive of ours would be tied to the path of the jar.
    run(RUNTIME.resolve("bin/java"), "-Xshare:dump", "-XX:SharedClassListFile=" + CLASS_LIST);
  }

  /**
   * Those that the samples load, and those of the window, which cannot be opened in every build.
   */
  private static void listStartUpClasses() throws Exception {
    Set<String> lines = new LinkedHashSet<>(Files.readAllLines(RUNTIME.resolve("lib/classlist")));
    for (List<String> job : List.of(List.of("compare", "csv"), List.of("company", "xlsx"))) {
      runUpTo(
          BAD_RECORDS,
          RUNTIME.resolve("bin/java"),
          "-XX:DumpLoadedClassList=" + CLASS_LIST,
          "-jar",
          JAR,
          "run",
          "sample-data/" + job.get(0) + ".shiftlens",
          "--out",
          WORK.resolve("result." + job.get(1)));
      lines.addAll(Files.readAllLines(CLASS_LIST));
    }
    try (ZipFile jar = new ZipFile(JAR.toFile())) {
      jar.stream()
          .map(ZipEntry::getName)
          .filter(WINDOW_CLASS.asMatchPredicate())
          .forEach(name -> lines.add(name.replaceFirst("\\.class$", "")));
    }
    // Each run numbers its classes anew.
    Files.write(
        CLASS_LIST,
        lines.stream().map(line -> line.replaceFirst(" id: \\d+$", "")).distinct().toList());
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
        JAVA_OPTIONS,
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
    jpackage(
        "dmg",
        "Shiftlens",
        WORK,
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
    jpackage("app-image", "shiftlens", root.resolve("opt"), "--icon", "icons/shiftlens-256.png");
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
      run("sh", "installer/make-deb", root, CLASS_LIST, version, JAVA_OPTIONS, packageFile("deb"));
    }
  }

  private static void jpackage(String type, String name, Path folder, Object... options)
      throws Exception {
    run(
        JDK_TOOLS.resolve("jpackage"),
        "--type",
        type,
        "--name",
        name,
        "--dest",
        folder,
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
        JAVA_OPTIONS,
        options);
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
    return runUpTo(0, command);
  }

  private static String runUpTo(int worstStatus, Object... command)
      throws IOException, InterruptedException {
    List<String> words = words(command).toList();
    Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (Integer.compareUnsigned(process.waitFor(), worstStatus) > 0) {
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
