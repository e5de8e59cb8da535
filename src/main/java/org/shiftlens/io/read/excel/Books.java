package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.PasswordNeeded;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Opens workbooks of any format, with or without a password, and never for writing. */
final class Books {
  private static final Texts TEXTS = Texts.of(Books.class);

  private Books() {}

  static Book open(Path file, boolean zipped, @Nullable String password) throws IOException {
    String name = Importer.nameOf(file);
    try {
      return zipped ? unzipped(Files.newByteChannel(file), file) : compound(file, name, password);

    } catch (EncryptedDocumentException e) {
      throw passwordNeeded(name, password);
    } catch (OldFileFormatException e) {
      throw new Refusal(TEXTS.get("otherFormat", name), e);
    } catch (Refusal e) {
      throw e;
    } catch (GeneralSecurityException | RuntimeException e) {
      // POI reports damage through many kinds of unchecked exception. Only a message tells its
      // limit.
      if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
          .anyMatch(
              cause ->
                  String.valueOf(cause.getMessage())
                      .contains("maximum length for this record type"))) {
        throw BookLimit.RECORD_SIZE.refusal(name);
      }
      throw new IOException(e);
    }
  }

  private static Book compound(Path file, String name, @Nullable String password)
      throws IOException, GeneralSecurityException {
    try (POIFSFileSystem parts = new POIFSFileSystem(file.toFile(), true)) {
      if (parts.getRoot().hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
        Decryptor decryptor = Decryptor.getInstance(new EncryptionInfo(parts));
        // A workbook that is only protected against changes has a password that everybody knows.
        if (!(password != null && decryptor.verifyPassword(password))
            && !decryptor.verifyPassword(Decryptor.DEFAULT_PASSWORD)) {
          throw passwordNeeded(name, password);
        }
        try (InputStream plain = decryptor.getDataStream(parts)) {
          if (decryptor.getLength() > Limits.PROTECTED_BYTES) {
            throw BookLimit.PROTECTED_SIZE.refusal(name);
          }
          return unzipped(
              new SeekableInMemoryByteChannel(plain.readNBytes((int) decryptor.getLength())), file);
        }
      }
      Biff8EncryptionKey.setCurrentUserPassword(password);
      try {
        return XlsReader.read(new HSSFWorkbook(parts.getRoot(), false), file);
      } finally {
        Biff8EncryptionKey.setCurrentUserPassword(null);
      }
    }
  }

  private static Book unzipped(SeekableByteChannel channel, Path file) throws IOException {
    try {
      Archive archive = new Archive(channel, Importer.nameOf(file));
      if (OdsReader.isOpenDocument(archive)) {
        try (archive) {
          return OdsReader.read(archive, file);
        }
      }
      if (archive.has("xl/workbook.bin")) {
        throw new Refusal(TEXTS.get("otherFormat", Importer.nameOf(file)));
      }
      return new XlsxBook(archive);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  private static PasswordNeeded passwordNeeded(String name, @Nullable String password) {
    return new PasswordNeeded(
        TEXTS.get(password == null ? "passwordNeeded" : "passwordWrong", name));
  }
}
