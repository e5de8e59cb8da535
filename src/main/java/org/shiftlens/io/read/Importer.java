package org.shiftlens.io.read;

import com.opencsv.RFC4180Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.work.Progress;

/** Turns files and pasted cells into tables. */
public final class Importer {
  private Importer() {}

  /** Reads files of one layout as one table. */
  public static Imported read(
      List<Path> files, ImportChoices choices, @Nullable String password, Progress progress) {
    List<String> lines = new ArrayList<>();
    for (Path file : files) {
      try {
        Files.readString(file).lines().skip(lines.isEmpty() ? 0 : 1).forEach(lines::add);
      } catch (IOException e) {
        throw new Refusal(Texts.of(Importer.class).get("unreadable", file.toString()), e);
      }
    }
    return shape(String.valueOf(files.get(0).getFileName()), lines, ',', choices);
  }

  /** Reads cells copied from a spreadsheet. */
  public static Imported readPasted(
      String name, String text, ImportChoices choices, Progress progress) {
    return shape(name, text.lines().toList(), '\t', choices);
  }

  /** The sheets of a workbook that hold anything; empty for other files. */
  public static List<String> sheets(Path file, @Nullable String password) {
    return List.of();
  }

  private static Imported shape(
      String name, List<String> lines, char separator, ImportChoices choices) {
    RFC4180Parser parser = new com.opencsv.RFC4180ParserBuilder().withSeparator(separator).build();
    List<String[]> rows = new ArrayList<>();
    try {
      for (String line : lines) {
        rows.add(parser.parseLine(line));
      }
    } catch (IOException e) {
      throw new Refusal(Texts.of(Importer.class).get("unreadable", name), e);
    }
    Table.Builder table = new Table.Builder(name);
    for (int index = 0; index < rows.get(0).length; index++) {
      int column = index;
      table.add(
          rows.get(0)[column],
          CodedColumn.of(
              rows.stream()
                  .skip(1)
                  .map(row -> cell(column < row.length ? row[column] : ""))
                  .toList()));
    }
    ImportChoices used =
        new ImportChoices(null, 1, separator, "UTF-8", null, choices.columnTypes());
    return new Imported(table.build(), used, List.of(), List.of());
  }

  private static Cell cell(String text) {
    if (text.matches("\\d{4}-\\d\\d-\\d\\d")) {
      return new Cell.Moment(Stamps.date((int) LocalDate.parse(text).toEpochDay()), text);
    }
    if (text.matches("\\d{4}-\\d\\d-\\d\\d[ T][\\d:.]+")) {
      return new Cell.Moment(
          Stamps.dateTime(Millis.wallOf(LocalDateTime.parse(text.replace(' ', 'T')))), text);
    }
    if (text.matches("\\d\\d:\\d\\d(:\\d\\d)?")) {
      return new Cell.Moment(
          Stamps.time(
              text.equals("24:00")
                  ? Millis.DAY
                  : LocalTime.parse(text).toSecondOfDay() * Millis.SECOND),
          text);
    }
    return text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?")
        ? new Cell.Numeric(Double.parseDouble(text), text)
        : Cell.ofText(text);
  }
}
