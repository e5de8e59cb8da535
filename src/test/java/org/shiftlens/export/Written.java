package org.shiftlens.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.zip.ZipInputStream;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/**
 * A workbook as it was written.
 *
 * @param sheets each one's lines, with "|" between cells
 * @param selected the sheet that it opens on, and any other whose tab is selected
 * @param everything all the archive's text, seen or not
 */
public record Written(Map<String, List<String>> sheets, Set<String> selected, String everything) {
  public static Written read(Path file) throws IOException {
    StringBuilder everything = new StringBuilder();
    try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
      while (zip.getNextEntry() != null) {
        everything.append(new String(zip.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    try (XSSFWorkbook book = new XSSFWorkbook(Files.newInputStream(file))) {
      Map<String, List<String>> sheets = new LinkedHashMap<>();
      Set<String> selected = new HashSet<>(Set.of(book.getSheetName(book.getActiveSheetIndex())));
      DataFormatter format = new DataFormatter(Locale.UK);
      for (Sheet sheet : book) {
        List<String> lines = new ArrayList<>();
        for (Row row : sheet) {
          StringJoiner line = new StringJoiner("|");
          row.forEach(cell -> line.add(format.formatCellValue(cell)));
          lines.add(line.toString());
        }
        sheets.put(sheet.getSheetName(), lines);
        if (sheet.isSelected()) {
          selected.add(sheet.getSheetName());
        }
      }
      return new Written(sheets, selected, everything.toString());
    }
  }

  public List<String> sheet(String name) {
    return Objects.requireNonNull(sheets.get(name), name);
  }
}
