package org.shiftlens.cli;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.project.GivenMonth;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.CellRef;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;

/**
 * The overrides of the import preview. A value may name its table, as in {@code intervals=Plan};
 * otherwise a date order, month or encoding is for every table, and the rest is for the first.
 */
final class ImportOptions {
  private static final Texts TEXTS = Texts.of(ImportOptions.class);
  private static final String FOUND = "found";

  private final Given<List<String>> dateOrders;
  private final Given<List<String>> sheets;
  private final Given<List<String>> headerRows;
  private final Given<List<String>> separators;
  private final Given<List<String>> encodings;
  private final Given<List<String>> columnTypes;
  private final Given<List<String>> months;
  private final Given<List<String>> layouts;

  ImportOptions(Arguments arguments) {
    dateOrders = arguments.repeated("--date-order", "[TABLE=]dmy|mdy", String.class);
    sheets = arguments.repeated("--sheet", "[TABLE=]NAME", String.class);
    headerRows = arguments.repeated("--header-row", "[TABLE=]N", String.class);
    separators = arguments.repeated("--separator", "[TABLE=]CHAR", String.class);
    encodings = arguments.repeated("--encoding", "[TABLE=]NAME", String.class);
    columnTypes = arguments.repeated("--column-type", "[TABLE=]COL:TYPE", String.class);
    months = arguments.repeated("--month", "[TABLE=]YYYY-MM", String.class);
    layouts = arguments.repeated("--layout", "[TABLE=]found|plain|PERSON,DAY,VALUE", String.class);
  }

  /** The option that names a table's file, without its dashes. */
  static String tableName(Slot slot) {
    return switch (slot) {
      case CHECKED -> "input";
      case PROPOSED_ROSTER -> "proposed";
      default -> Choice.argumentOf(slot);
    };
  }

  static Refusal refusal(Imported.Question question, Slot slot) {
    return new Refusal(
        question.message() + " " + TEXTS.get("answer." + question.topic(), tableName(slot)));
  }

  /** The project with these choices in the sources of its analysis. */
  Project applyTo(Project project) {
    Project chosen = project;
    boolean any =
        !Stream.of(
                dateOrders, sheets, headerRows, separators, encodings, columnTypes, months, layouts)
            .allMatch(given -> given.get().isEmpty());
    List<Slot> slots =
        project.analysis().slots().stream().filter(project.sources()::containsKey).toList();
    for (Slot slot : slots) {
      Source source = GivenMonth.checked(Objects.requireNonNull(project.sources().get(slot)));
      ImportChoices choices =
          any ? applyTo(source.choices(), slot, slot == slots.get(0)) : source.choices();
      chosen =
          chosen.withSource(
              slot,
              !any || choices.equals(source.choices())
                  ? source
                  : GivenMonth.tied(source.withChoices(choices)));
    }
    return chosen;
  }

  private ImportChoices applyTo(ImportChoices choices, Slot slot, boolean isFirst) {
    Map<ColumnRef, ColumnType> types = new HashMap<>(choices.columnTypes());
    for (String value : valuesFor(columnTypes, slot, isFirst)) {
      int colon = value.lastIndexOf(':');
      types.put(
          new ColumnRef(value.substring(0, Math.max(0, colon))),
          Converters.constant(ColumnType.class, "--column-type", value.substring(colon + 1)));
    }
    List<String> layout = valuesFor(layouts, slot, isFirst);
    return new ImportChoices(
        last(valuesFor(sheets, slot, isFirst)).orElse(choices.sheet()),
        last(valuesFor(headerRows, slot, isFirst))
            .map(ImportOptions::headerRow)
            .orElse(choices.headerRow()),
        last(valuesFor(separators, slot, isFirst))
            .map(ImportOptions::separator)
            .orElse(choices.separator()),
        last(valuesFor(encodings, slot, true)).orElse(choices.encoding()),
        last(valuesFor(dateOrders, slot, true))
            .map(name -> Converters.constant(DateOrder.class, "--date-order", name))
            .orElse(choices.dateOrder()),
        types,
        last(valuesFor(months, slot, true)).map(ImportOptions::month).orElse(choices.month()),
        last(layout.stream().filter(value -> !value.equalsIgnoreCase(FOUND)).toList())
            .map(ImportOptions::recipe)
            .orElse(choices.recipe()),
        choices.accepted() || layout.stream().anyMatch(FOUND::equalsIgnoreCase));
  }

  /** Values that name this table come last, and so win. */
  private static List<String> valuesFor(
      Given<List<String>> values, Slot slot, boolean takesUnnamed) {
    List<String> found = new ArrayList<>();
    String prefix = tableName(slot) + "=";
    for (String value : values.get()) {
      if (value.startsWith(prefix)) {
        found.add(value.substring(prefix.length()));
      } else if (takesUnnamed
          && Stream.of(Slot.values()).noneMatch(any -> value.startsWith(tableName(any) + "="))) {
        found.add(0, value);
      }
    }
    return found;
  }

  private static Optional<String> last(List<String> values) {
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
  }

  private static int headerRow(String value) {
    if (!value.matches("\\d{1,7}")) {
      throw new Refusal(TEXTS.get("badHeaderRow", value));
    }
    return Integer.parseInt(value);
  }

  private static char separator(String value) {
    if (value.equals("tab") || value.equals("\\t")) {
      return '\t';
    }
    if (value.length() != 1) {
      throw new Refusal(TEXTS.get("badSeparator", value));
    }
    return value.charAt(0);
  }

  private static YearMonth month(String value) {
    if (!value.matches("[12]\\d{3}-(0[1-9]|1[0-2])")) {
      throw new Refusal(TEXTS.get("badMonth", value));
    }
    return YearMonth.parse(value);
  }

  /** The first person's cell may be left out. */
  private static Recipe recipe(String value) {
    if (value.equalsIgnoreCase("plain")) {
      return Recipe.PLAIN;
    }
    String[] names = value.split(",", -1);
    List<CellRef> cells = Stream.of(names).flatMap(name -> CellRef.parse(name).stream()).toList();
    int count = cells.size();
    if (count != names.length || count < 2 || count > 3) {
      throw new Refusal(TEXTS.get("badLayout", value));
    }
    return new Recipe(count == 3 ? cells.get(0) : null, cells.get(count - 2), cells.get(count - 1));
  }
}
