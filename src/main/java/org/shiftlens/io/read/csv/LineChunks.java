package org.shiftlens.io.read.csv;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;
import org.shiftlens.io.read.Limits;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Cuts a text into chunks of whole lines. */
public final class LineChunks implements Closeable {
  private static final Texts TEXTS = Texts.of(LineChunks.class);
  private static final int CHUNK_BYTES = 1 << 18;

  private final String name;
  private final InputStream in;
  private final Charset charset;
  private final long size;
  private byte[] buffer = new byte[CHUNK_BYTES];
  private int buffered;
  private long handedOut;
  private boolean ended;

  /** Takes over the stream, which has so many bytes. */
  public LineChunks(String name, InputStream in, Charset charset, long size) throws IOException {
    this.name = name;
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
        String lines = new String(buffer, 0, cut, charset);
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

  private int endOfLastLine() {
    // A carriage return at the very end may have its line feed still to come.
    int end = buffer[buffered - 1] == '\r' ? buffered - 1 : buffered;
    while (end > 0 && buffer[end - 1] != '\n' && buffer[end - 1] != '\r') {
      end--;
    }
    return end;
  }
}
