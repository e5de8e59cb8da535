package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.regex.Pattern;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.openxml4j.exceptions.ODFNotOfficeXmlFileException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.util.ZipArchiveFakeEntry;
import org.apache.poi.openxml4j.util.ZipInputStreamZipEntrySource;
import org.apache.poi.openxml4j.util.ZipSecureFile;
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

  static {
    ZipSecureFile.setMinInflateRatio(1.0 / Limits.WORKBOOK_INFLATION);
    ZipSecureFile.setMaxFileCount(Limits.WORKBOOK_PARTS);
    ZipSecureFile.setMaxEntrySize(Limits.WORKBOOK_PART_BYTES);
    ZipArchiveFakeEntry.setMaxEntrySize(Limits.PROTECTED_PART_BYTES);
    // POI may put a large part of a protected workbook aside on disk.
    ZipInputStreamZipEntrySource.setEncryptTempFiles(true);
  }

  private Books() {}

  static Book open(Path file, boolean zipped, @Nullable String password) throws IOException {
    String name = Importer.nameOf(file);
    try {
      if (zipped && OdsReader.isOpenDocument(file)) {
        return OdsReader.read(file);
      }
      return zipped
          ? xlsx(OPCPackage.open(file.toFile(), PackageAccess.READ), name)
          : compound(file, name, password);
    } catch (EncryptedDocumentException e) {
      throw passwordNeeded(name, password);
    } catch (ODFNotOfficeXmlFileException | OldFileFormatException e) {
      throw new Refusal(TEXTS.get("otherFormat", name), e);
    } catch (Refusal e) {
      throw e;
    } catch (OpenXML4JException | GeneralSecurityException | RuntimeException e) {
      // POI reports damage through many kinds of unchecked exception.
      throw new IOException(e);
    }
  }

  private static Book compound(Path file, String name, @Nullable String password)
      throws IOException, OpenXML4JException, GeneralSecurityException {
    try (POIFSFileSystem parts = new POIFSFileSystem(file.toFile(), true)) {
      if (parts.getRoot().hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
        Decryptor decryptor = Decryptor.getInstance(new EncryptionInfo(parts));
        // A workbook that is only protected against changes has a password that everybody knows.
        if (!(password != null && decryptor.verifyPassword(password))
            && !decryptor.verifyPassword(Decryptor.DEFAULT_PASSWORD)) {
          throw passwordNeeded(name, password);
        }
        try (InputStream plain = decryptor.getDataStream(parts)) {
          return xlsx(OPCPackage.open(plain), name);
        }
      }
      Biff8EncryptionKey.setCurrentUserPassword(password);
      try {
        return new XlsBook(new HSSFWorkbook(parts.getRoot(), false));
      } finally {
        Biff8EncryptionKey.setCurrentUserPassword(null);
      }
    }
  }

  private static Book xlsx(OPCPackage parts, String name) throws IOException {
    try {
      if (!parts.getPartsByName(Pattern.compile("/xl/workbook\\.bin")).isEmpty()) {
        throw new Refusal(TEXTS.get("otherFormat", name));
      }
      return new XlsxBook(parts);
    } catch (IOException | RuntimeException e) {
      parts.revert();
      throw e;
    }
  }

  private static PasswordNeeded passwordNeeded(String name, @Nullable String password) {
    return new PasswordNeeded(
        TEXTS.get(password == null ? "passwordNeeded" : "passwordWrong", name));
  }
}
