package org.shiftlens.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.io.read.Importer;

/**
 * Ties a month that the user gave to the content of the files that it was given for. Next month's
 * file often has the same name, and must not take this month's dates.
 */
public final class GivenMonth {
  private GivenMonth() {}

  /**
   * The source, with its month tied to its files as they are now. Reads them if there is a month.
   */
  public static Source tied(Source source) {
    return source instanceof Source.OnDisk disk
            && !disk.choices().equals(disk.choices().forOtherContent())
        ? new Source.OnDisk(disk.files(), disk.choices(), checksumOf(disk.files()))
        : source;
  }

  /** The source, without its month if that was given for other content. */
  public static Source checked(Source source) {
    boolean outdated =
        source instanceof Source.OnDisk disk
            && disk.monthGivenFor() != null
            && !disk.monthGivenFor().equals(checksumOf(disk.files()));
    return outdated ? source.withChoices(source.choices().forOtherContent()) : source;
  }

  private static String checksumOf(List<Path> files) {
    CRC32 sum = new CRC32();
    for (Path file : files) {
      try (InputStream in =
          new CheckedInputStream(Disk.patiently(file, () -> Files.newInputStream(file)), sum)) {
        in.transferTo(OutputStream.nullOutputStream());
      } catch (IOException e) {
        throw Importer.unreadable(Importer.nameOf(file), e);
      }
    }
    return Long.toHexString(sum.getValue());
  }
}
