package org.shiftlens.io.read.csv;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Asks guessencoding whether a text is Unicode or in the code page in which Excel saves. */
public final class TextEncoding {
  private static final Charset CODE_PAGE = codePage(System.getProperty("native.encoding", ""));
  private static final int BLOCK_BYTES = 1 << 20;

  /** The library only looks ahead into the last bytes of an array, and never judges them. */
  private static final int LOOK_AHEAD = 6;

  private TextEncoding() {}

  /**
   * The library takes an array, which cannot hold every file. So it gets block after block, up to
   * the first that is more than ASCII.
   */
  public static Charset of(InputStream in) throws IOException {
    byte[] block = new byte[BLOCK_BYTES + LOOK_AHEAD];
    int filled = in.readNBytes(block, 0, block.length);
    while (true) {
      boolean last = filled < block.length;
      byte[] bytes =
          last ? Arrays.copyOf(Arrays.copyOf(block, filled), filled + LOOK_AHEAD) : block;
      Charset charset = new CharsetToolkit(bytes, CODE_PAGE).guessEncoding();
      if (last || !charset.equals(StandardCharsets.US_ASCII)) {
        return charset;
      }
      System.arraycopy(block, BLOCK_BYTES, block, 0, LOOK_AHEAD);
      filled = LOOK_AHEAD + in.readNBytes(block, LOOK_AHEAD, BLOCK_BYTES);
    }
  }

  /** That of a Windows computer. Other systems have none, and mostly meet the Western one. */
  public static Charset codePage(String nativeEncoding) {
    boolean windows =
        nativeEncoding.matches("(?i)(cp|windows-)125[0-8]|ms(874|932|936|949|950)|gbk");
    return Charset.forName(windows ? nativeEncoding : "windows-1252");
  }
}
