package org.shiftlens.io.write;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;

/** Turns the names of people or departments into names that files can have on any system. */
public final class FileNames {
  /**
   * Systems allow 255 bytes, which some count with the accents apart, and Windows as many for a
   * whole path.
   */
  private static final int MOST_BYTES = 100;

  private static final Pattern FORBIDDEN = Pattern.compile("[\\p{C}\\p{Z}\\\\/:*?\"<>|~]+");
  private static final Pattern AT_THE_ENDS = Pattern.compile("^[ .-]+|[ .]+$");

  private FileNames() {}

  /**
   * One for each, in order. Those that would differ only in letter case or accent form get a
   * number.
   */
  public static List<String> of(List<String> names, String extension) {
    Set<String> taken = new HashSet<>();
    List<String> files = new ArrayList<>();
    for (String name : names) {
      String plain = plain(name);
      String unique = plain;
      for (int number = 2;
          !taken.add(Names.fold(Normalizer.normalize(unique, Normalizer.Form.NFKC)));
          number++) {
        unique = plain + " (" + number + ")";
      }
      files.add(unique + "." + extension);
    }
    return files;
  }

  /** For a single name, without its extension. */
  public static String plain(String name) {
    String plain =
        trim(FORBIDDEN.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" "));
    int end = Math.min(plain.length(), MOST_BYTES);
    while (plain.substring(0, end).getBytes(StandardCharsets.UTF_8).length > MOST_BYTES
        || (end < plain.length() && Character.isLowSurrogate(plain.charAt(end)))) {
      end--;
    }
    plain = spellable(trim(plain.substring(0, end)));
    return plain.isEmpty() || Disk.isReservedName(plain) ? "_" + plain : plain;
  }

  private static String trim(String name) {
    return AT_THE_ENDS.matcher(name).replaceAll("");
  }

  /** On a server that is set to plain ASCII, Java can name no file otherwise. */
  private static String spellable(String name) {
    try {
      return Path.of(name).toString();
    } catch (InvalidPathException onlyAscii) {
      return Word.unaccented(name).replaceAll("[^\\w ()-]", "_");
    }
  }
}
