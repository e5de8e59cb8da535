package org.shiftlens.io.read;

import java.time.YearMonth;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.time.DateOrder;

/**
 * What the user settled about reading a source. Whatever is null is found out from the file.
 *
 * @param month that of days which are only numbers, on sheets that name none
 * @param accepted whether the user has seen what the layout leaves in doubt, and takes it as it was
 *     found
 */
public record ImportChoices(
    @Nullable String sheet,
    @Nullable Integer headerRow,
    @Nullable Character separator,
    @Nullable String encoding,
    @Nullable DateOrder dateOrder,
    Map<ColumnRef, ColumnType> columnTypes,
    @Nullable YearMonth month,
    @Nullable Recipe recipe,
    boolean accepted) {
  /** The {@code headerRow} of a file without a header; otherwise rows count from 1. */
  public static final int NO_HEADER = 0;

  public static final ImportChoices AUTOMATIC =
      new ImportChoices(null, null, null, null, null, Map.of());

  public ImportChoices {
    columnTypes = Map.copyOf(columnTypes);
  }

  public ImportChoices(
      @Nullable String sheet,
      @Nullable Integer headerRow,
      @Nullable Character separator,
      @Nullable String encoding,
      @Nullable DateOrder dateOrder,
      Map<ColumnRef, ColumnType> columnTypes) {
    this(sheet, headerRow, separator, encoding, dateOrder, columnTypes, null, null, false);
  }

  public ImportChoices withSheet(@Nullable String sheet) {
    return new ImportChoices(
        sheet, headerRow, separator, encoding, dateOrder, columnTypes, month, recipe, accepted);
  }

  public ImportChoices withDateOrder(@Nullable DateOrder dateOrder) {
    return new ImportChoices(
        sheet, headerRow, separator, encoding, dateOrder, columnTypes, month, recipe, accepted);
  }

  public ImportChoices withMonth(@Nullable YearMonth month) {
    return new ImportChoices(
        sheet, headerRow, separator, encoding, dateOrder, columnTypes, month, recipe, accepted);
  }

  public ImportChoices withRecipe(@Nullable Recipe recipe) {
    return new ImportChoices(
        sheet, headerRow, separator, encoding, dateOrder, columnTypes, month, recipe, accepted);
  }

  public ImportChoices accepting() {
    return new ImportChoices(
        sheet, headerRow, separator, encoding, dateOrder, columnTypes, month, recipe, true);
  }

  /** Without the answers that hold only for the content that they were given for. */
  public ImportChoices forOtherContent() {
    return new ImportChoices(
        sheet, headerRow, separator, encoding, dateOrder, columnTypes, null, recipe, false);
  }
}
