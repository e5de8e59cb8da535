import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Writes the licence and notice texts of every library on its own class path, which lies in a Maven
 * repository, to the file that the argument names. Fails for a library with no licence.
 */
final class Notices {
  private static final Path LICENSES = Path.of("installer", "licenses");
  private static final Pattern LEGAL_FILE =
      Pattern.compile("(?i)(.*/)?([\\w-]+-)?(licen[sc]e|notice|copying)(\\.txt|\\.md)?");
  private static final String RULE = "=".repeat(80);

  public static void main(String[] arguments) throws IOException {
    Map<String, List<String>> textsByLibrary = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (entry.endsWith(".jar")) {
        Path version = Path.of(entry).getParent();
        String library = version.getParent().getFileName() + " " + version.getFileName();
        textsByLibrary
            .computeIfAbsent(library, name -> new ArrayList<>())
            .addAll(textsOf(library, entry));
      }
    }
    Path out = Path.of(arguments[0]);
    Files.createDirectories(out.getParent());
    Files.writeString(out, document(textsByLibrary));
  }

  private static List<String> textsOf(String library, String jar) throws IOException {
    List<String> texts = suppliedTexts(library);
    boolean licensed = !texts.isEmpty();
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (LEGAL_FILE.matcher(entry.getName()).matches()) {
          texts.add(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
          licensed |= entry.getName().startsWith("META-INF/LICENSE");
        }
      }
    }
    if (!licensed) {
      throw new IllegalStateException(
          library + " carries no licence. Add it to " + LICENSES.resolve("libraries.txt") + ".");
    }
    return texts;
  }

  private static List<String> suppliedTexts(String library) throws IOException {
    List<String> texts = new ArrayList<>();
    for (String line : Files.readAllLines(LICENSES.resolve("libraries.txt"))) {
      String[] fields = line.split(" \\| ");
      if (fields.length > 1 && library.startsWith(fields[0])) {
        String notice = fields.length > 2 ? fields[2] + "\n\n" : "";
        texts.add(notice + Files.readString(LICENSES.resolve(fields[1] + ".txt")));
      }
    }
    return texts;
  }

  /** The list of libraries, then each text once, under the names of all that share it. */
  private static String document(Map<String, List<String>> textsByLibrary) {
    StringBuilder document = new StringBuilder("Shiftlens includes these libraries:\n\n");
    Map<String, List<String>> librariesByText = new LinkedHashMap<>();
    textsByLibrary.forEach(
        (library, texts) -> {
          document.append("  ").append(library).append('\n');
          texts.stream()
              .map(text -> text.replace("\r", "").strip())
              .distinct()
              .forEach(
                  text ->
                      librariesByText.computeIfAbsent(text, key -> new ArrayList<>()).add(library));
        });
    document.append(
        "\nThe installers add a Java runtime, whose licences are in its folder \"legal\".\n");
    librariesByText.forEach(
        (text, libraries) ->
            document.append(
                String.join("\n", "", RULE, String.join("\n", libraries), RULE, "", text, "")));
    return document.toString();
  }
}
