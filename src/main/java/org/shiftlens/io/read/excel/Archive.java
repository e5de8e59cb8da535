package org.shiftlens.io.read.excel;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.shiftlens.io.read.Limits;

/** The parts of a zipped workbook. One that is past a limit is refused before it is unpacked. */
final class Archive implements Closeable {
  /** So few bytes may be packed as tightly as they like. */
  private static final int HARMLESS_BYTES = 100 << 10;

  private final String file;
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> parts = new HashMap<>();

  /** It owns the channel. */
  Archive(SeekableByteChannel channel, String file) throws IOException {
    this.file = file;
    zip = ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      parts.put(keyOf(entry.getName()), entry);
    }
    if (parts.size() > Limits.WORKBOOK_PARTS) {
      throw BookLimit.PARTS.refusal(file);
    }
  }

  boolean has(String part) {
    return parts.containsKey(keyOf(part));
  }

  InputStream open(String part) throws IOException {
    ZipArchiveEntry entry = parts.get(keyOf(part));
    if (entry == null) {
      throw new IOException("A part is missing");
    }

    if (entry.getSize() > Limits.WORKBOOK_PART_BYTES) {
      throw BookLimit.PART_SIZE.refusal(file);
    }
    if (entry.getSize() > HARMLESS_BYTES + Limits.WORKBOOK_INFLATION * entry.getCompressedSize()) {
      throw BookLimit.INFLATION.refusal(file);
    }
    // A part that is longer than it claims ends early, and so shows as damage.
    return BoundedInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setMaxCount(Math.max(0, entry.getSize()))
        .get();
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  /** Programs differ in letter case and in their slashes. */
  private static String keyOf(String part) {
    return part.replace('\\', '/').substring(part.startsWith("/") ? 1 : 0).toLowerCase(Locale.ROOT);
  }
}
