package org.shiftlens.io.read;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Which encoding a text file has. */
final class Encodings {
  /** What Excel saves, and what a few lines are in when they are too few for a verdict. */
  private static final String USUAL = "windows-1252";

  private Encodings() {}

  /** The encoding that the user named, or else the one that juniversalchardet finds. */
  static Charset of(Path file, @Nullable String chosen) throws IOException {
    String name = chosen != null ? chosen : UniversalDetector.detectCharset(file);
    try {
      return Charset.forName(Objects.requireNonNullElse(name, USUAL));
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          Texts.of(Encodings.class)
              .get("unknownEncoding", Importer.nameOf(file), String.valueOf(name)),
          e);
    }
  }
}
