package org.shiftlens.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams. On Windows, a file or pipe gets UTF-8, and a console its own code page,
 * which would garble UTF-8.
 */
public final class Terminal {
  private static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private Terminal() {}

  /** Takes UTF-8. */
  public static OutputStream out() {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return IS_WINDOWS ? inCodePage(out, System.getProperty("sun.stdout.encoding")) : out;
  }

  public static PrintStream err() {
    return IS_WINDOWS
        ? new PrintStream(
            inCodePage(
                new FileOutputStream(FileDescriptor.err),
                System.getProperty("sun.stderr.encoding")),
            true,
            StandardCharsets.UTF_8)
        : System.err;
  }

  /**
   * @param codePage which Java names only for a stream that leads to a console
   */
  static OutputStream inCodePage(OutputStream console, @Nullable String codePage) {
    if (codePage == null || !Charset.isSupported(codePage)) {
      return console;
    }
    try {
      return WriterOutputStream.builder()
          .setWriter(new Plain(console, Charset.forName(codePage)))
          .setCharset(StandardCharsets.UTF_8)
          .setWriteImmediately(true)
          .get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a typewriter's sign for each of ours that the code page lacks. */
  private static final class Plain extends FilterWriter {
    private final CharsetEncoder codePage;

    Plain(OutputStream console, Charset codePage) {
      super(new OutputStreamWriter(console, codePage));
      this.codePage = codePage.newEncoder();
    }

    @Override
    public void write(char[] signs, int start, int length) throws IOException {
      for (char sign : Arrays.copyOfRange(signs, start, start + length)) {
        out.write(codePage.canEncode(sign) ? String.valueOf(sign) : plain(sign));
      }
      out.flush();
    }

    private static String plain(char sign) {
      return switch (sign) {
        case '“', '”', '„' -> "\"";
        case '‘', '’', '‚' -> "'";
        case '–', '—', '−' -> "-";
        case '›' -> ">";
        case '→' -> "->";
        case '…' -> "...";
        default -> Character.isSpaceChar(sign) ? " " : String.valueOf(sign);
      };
    }
  }
}
