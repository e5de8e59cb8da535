package org.shiftlens.io.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Which encoding a text file has. */
final class Encodings {
  private static final Texts TEXTS = Texts.of(Encodings.class);
  private static final int SAMPLE_BYTES = 1 << 14;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Encodings() {}

  /** The encoding that the user named, or else the one that juniversalchardet finds. */
  static Charset of(Path file, @Nullable String chosen) throws IOException {
    String name = chosen != null ? chosen : detect(file);
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal(TEXTS.get("unknownEncoding", Importer.nameOf(file), name), e);
    }
  }

  private static String detect(Path file) throws IOException {
    byte[] sample = sample(file);
    if (sample.length == 0) {
      return "UTF-8";
    }
    return Objects.requireNonNullElse(
        UniversalDetector.detectCharset(new ByteArrayInputStream(sample)), "windows-1252");
  }

  /**
   * The bytes from the first that is not ASCII. The detector is too slow for a whole large file.
   */
  private static byte[] sample(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 18).order(ByteOrder.nativeOrder());
      long[] words = new long[buffer.capacity() / Long.BYTES];
      for (long start = 0; channel.read(buffer.clear(), start) > 0; start += buffer.limit()) {
        buffer.flip();
        int wordCount = buffer.limit() / Long.BYTES;
        buffer.asLongBuffer().get(words, 0, wordCount);
        for (int at = asciiWords(words, wordCount) * Long.BYTES; at < buffer.limit(); at++) {
          if (buffer.get(at) < 0) {
            return Channels.newInputStream(channel.position(start + at)).readNBytes(SAMPLE_BYTES);
          }
        }
      }
      return new byte[0];
    }
  }

  private static int asciiWords(long[] words, int count) {
    int word = 0;
    while (word < count && (words[word] & HIGH_BITS) == 0) {
      word++;
    }
    return word;
  }
}
