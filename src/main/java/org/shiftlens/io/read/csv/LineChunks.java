package org.shiftlens.io.read.csv;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Limits;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Cuts a text into chunks of whole lines. */
public final class LineChunks implements Closeable {
  private static final Texts TEXTS = Texts.of(LineChunks.class);
  private static final int CHUNK_BYTES = 1 << 18;
  private static final char UNREADABLE = '\uFFFD';

  /** Finds the encoding of a text that is ASCII up to a position. */
  @FunctionalInterface
  public interface Encoding {
    Charset from(long position) throws IOException;
  }

  private final String name;
  private final InputStream in;
  private final long size;
  private Charset charset;
  private String encoding;

  /** Null once the encoding is settled. */
  private @Nullable Encoding open;

  private byte[] buffer = new byte[CHUNK_BYTES];
  private int buffered;
  private long handedOut;
  private boolean ended;

  /** Takes over the stream, which has so many bytes. */
  public LineChunks(String name, InputStream in, Charset charset, long size) throws IOException {
    this.name = name;
    this.encoding = charset.name();
    // Cutting bytes is much faster than cutting characters, but needs a line feed to be one byte.
    boolean cuttable = new String(new byte[] {'\r', '\n'}, charset).equals("\r\n");
    this.charset = cuttable ? charset : StandardCharsets.UTF_8;
    this.in =
        cuttable
            ? in
            : ReaderInputStream.builder()
                .setReader(new InputStreamReader(in, charset))
                .setCharset(StandardCharsets.UTF_8)
                .get();
    this.size = cuttable ? size : size / 2;
  }

  /** For a text that begins in ASCII, which needs no encoding for as long as it goes on so. */
  public LineChunks(String name, InputStream in, Encoding encoding, long size) throws IOException {
    this(name, in, StandardCharsets.US_ASCII, size);
    this.open = encoding;
  }

  /** The name of the encoding of the chunks so far. */
  String encoding() {
    return encoding;
  }

  /** Whether the last chunk has been handed out. */
  boolean ended() {
    return ended;
  }

  double share() {
    return Math.min(1, (double) handedOut / Math.max(1, size));
  }

  String next() throws IOException {
    while (true) {
      buffered += in.readNBytes(buffer, buffered, buffer.length - buffered);
      ended = buffered < buffer.length;
      int cut = ended ? buffered : endOfLastLine();
      if (cut > 0 || ended) {
        String lines = decode(cut);
        buffered -= cut;
        handedOut += cut;
        System.arraycopy(buffer, cut, buffer, 0, buffered);
        return lines;
      }
      if (buffer.length >= Limits.LINE_BYTES) {
        throw new Refusal(TEXTS.get("lineTooLong", name, Limits.LINE_BYTES >> 20));
      }
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private String decode(int length) throws IOException {
    String lines = new String(buffer, 0, length, charset);
    if (open == null || lines.indexOf(UNREADABLE) < 0) {
      return lines;
    }
    charset = open.from(handedOut);
    encoding = charset.name();
    open = null;
    return decode(length);
  }

  private int endOfLastLine() {
    // A carriage return at the very end may have its line feed still to come.
    int end = buffer[buffered - 1] == '\r' ? buffered - 1 : buffered;
    while (end > 0 && buffer[end - 1] != '\n' && buffer[end - 1] != '\r') {
      end--;
    }
    return end;
  }
}
