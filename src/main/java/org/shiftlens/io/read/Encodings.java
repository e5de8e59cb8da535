package org.shiftlens.io.read;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Which encoding a text file has. */
final class Encodings {
  /**
   * What Excel saves. The detector is trusted only to tell Unicode from it, since it takes a few
   * German names for Greek or Chinese.
   */
  private static final String USUAL = "windows-1252";

  private static final int BUFFER_BYTES = 1 << 18;

  private Encodings() {}

  /** The encoding that the user named, or else the one that juniversalchardet finds. */
  static Charset of(Path file, @Nullable String chosen) throws IOException {
    String name = chosen != null ? chosen : detect(file);
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          Texts.of(Encodings.class).get("unknownEncoding", Importer.nameOf(file), name), e);
    }
  }

  private static String detect(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES)) {
      String verdict = String.valueOf(UniversalDetector.detectCharset(in));
      return verdict.matches("UTF-.*|US-ASCII") ? verdict : USUAL;
    }
  }
}
