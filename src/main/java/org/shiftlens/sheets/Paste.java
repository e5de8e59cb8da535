package org.shiftlens.sheets;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.table.values.Flags;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Cells as spreadsheets put them on the clipboard: parted by tabs and lines, and quoted if need be.
 */
public record Paste(List<List<String>> lines) {
  private static final Texts TEXTS = Texts.of(Paste.class);
  private static final int MOST_NAMED = 3;
  private static final Pattern CELL =
      Pattern.compile("(?:\"((?:[^\"]++|\"\")*+)\"|([^\t\r\n]*))(\t|\r\n?|\n|\\z)");

  public static Paste of(String text) {
    List<List<String>> lines = new ArrayList<>();
    List<String> line = new ArrayList<>();
    Matcher cell = CELL.matcher(text);
    while (cell.find() && (cell.start() < text.length() || !line.isEmpty())) {
      line.add(cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\""));
      if (!cell.group(3).equals("\t")) {
        lines.add(List.copyOf(line));
        line.clear();
      }
    }
    return new Paste(lines);
  }

  /** Some fields of some rows, as they show. */
  public static String copyOf(
      EditableSheet sheet, Collection<Integer> rows, List<SheetField> fields) {
    return rows.stream()
        .map(
            row ->
                fields.stream()
                    .map(field -> Cells.quoted(field.shown(sheet.cells().row(row))))
                    .collect(Collectors.joining("\t")))
        .collect(Collectors.joining("\n"));
  }

  /** As {@link #into}, below the last row. */
  public Cells below(EditableSheet sheet) {
    return into(sheet, sheet.cells().size(), 1, 0);
  }

  /**
   * The sheet's cells with these typed in from a row and field on, and with new rows where they
   * reach past the end. A line of the grid's own titles is left out, and a single line fills all
   * the chosen rows.
   *
   * @throws Refusal naming the cells that do not fit, so that all are pasted or none
   */
  public Cells into(EditableSheet sheet, int firstRow, int chosenRows, int firstField) {
    List<SheetField> fields = sheet.fields().subList(firstField, sheet.fields().size());
    List<List<String>> own =
        !lines.isEmpty() && areTitles(lines.get(0), fields)
            ? lines.subList(1, lines.size())
            : lines;
    if (own.isEmpty()) {
      throw new Refusal(TEXTS.get("paste.nothing"));
    }
    List<SheetRow> rows = new ArrayList<>(sheet.cells().rows());
    List<String> faults = new ArrayList<>();
    int at = firstRow;
    for (List<String> line : own.size() == 1 ? Collections.nCopies(chosenRows, own.get(0)) : own) {
      if (line.stream().skip(fields.size()).anyMatch(text -> !text.isBlank())) {
        throw new Refusal(TEXTS.get("paste.tooWide", line.size(), fields.size()));
      }
      int number = at + 1;
      BiConsumer<SheetField, String> fault =
          (field, why) -> faults.add(TEXTS.get("cell", number, field.title(), why));
      if (at < rows.size()) {
        rows.set(at, typed(rows.get(at), fields, line, fault));
        at++;
      } else if (line.stream().anyMatch(text -> !text.isBlank())) {
        rows.add(
            newRow(
                sheet,
                Stream.concat(Collections.nCopies(firstField, "").stream(), line.stream()).toList(),
                fault));
        at++;
      }
    }
    if (!faults.isEmpty()) {
      throw new Refusal(
          faults.stream()
              .limit(MOST_NAMED)
              .collect(
                  Collectors.joining(
                      "\n",
                      TEXTS.get("paste.refused", faults.size()) + "\n",
                      faults.size() > MOST_NAMED ? " …" : "")));
    }
    return new Cells(sheet.cells().names(), rows);
  }

  /**
   * The sheet's cells with one more row, whose first fields are typed in.
   *
   * @throws Refusal at the first text that does not fit
   */
  public static Cells added(EditableSheet sheet, List<String> texts) {
    return sheet
        .cells()
        .withInserted(
            sheet.cells().size(),
            newRow(
                sheet,
                texts,
                (field, why) -> {
                  throw new Refusal(why);
                }));
  }

  private static SheetRow newRow(
      EditableSheet sheet, List<String> texts, BiConsumer<SheetField, String> fault) {
    List<String> all =
        Stream.concat(texts.stream(), Stream.generate(() -> ""))
            .limit(sheet.fields().size())
            .toList();
    return typed(SheetRow.empty(sheet.cells().names().size()), sheet.fields(), all, fault);
  }

  /** Whether a cell may be emptied can depend on the others, so those that are filled go first. */
  private static SheetRow typed(
      SheetRow row,
      List<SheetField> fields,
      List<String> texts,
      BiConsumer<SheetField, String> fault) {
    SheetRow typed = row;
    for (boolean filling : new boolean[] {true, false}) {
      for (int at = 0; at < Math.min(fields.size(), texts.size()); at++) {
        SheetField field = fields.get(at);
        String text = texts.get(at);
        boolean fills =
            field instanceof SheetField.Tick
                ? !text.equals("0") && !Flags.read(Cell.ofText(text)).equals(Optional.of(false))
                : !text.isBlank();
        // What shows rounded keeps its value when it is pasted back.
        if (fills == filling && !(fills && text.equals(field.shown(row)))) {
          try {
            typed = field.type(typed, text);
          } catch (Refusal refusal) {
            fault.accept(field, refusal.getMessage());
          }
        }
      }
    }
    return typed;
  }

  private static boolean areTitles(List<String> line, List<SheetField> fields) {
    return line.size() <= fields.size()
        && IntStream.range(0, line.size())
            .allMatch(at -> Names.fold(line.get(at)).equals(Names.fold(fields.get(at).title())));
  }
}
