import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Copies records.csv, in the current folder, into workbooks. The argument is a password. */
final class Fixtures {
  public static void main(String[] arguments) throws Exception {
    // POI warns that a new .xls has no summary yet.
    Logger.getLogger("").setLevel(Level.SEVERE);
    write(new HSSFWorkbook(), Files.newOutputStream(Path.of("records.xls")));
    write(new XSSFWorkbook(), Files.newOutputStream(Path.of("records.xlsx")));
    try (POIFSFileSystem locked = new POIFSFileSystem();
        OutputStream out = Files.newOutputStream(Path.of("locked.xlsx"))) {
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.agile).getEncryptor();
      encryptor.confirmPassword(arguments[0]);
      write(new XSSFWorkbook(), encryptor.getDataStream(locked));
      locked.writeFilesystem(out);
    }
  }

  private static void write(Workbook workbook, OutputStream out) throws Exception {
    try (workbook;
        out) {
      Sheet sheet = workbook.createSheet("Records");
      List<String> lines = Files.readAllLines(Path.of("records.csv"));
      for (int line = 0; line < lines.size(); line++) {
        Row row = sheet.createRow(line);
        String[] cells = lines.get(line).split(",");
        for (int column = 0; column < cells.length; column++) {
          row.createCell(column).setCellValue(cells[column]);
        }
      }
      workbook.write(out);
    }
  }
}
