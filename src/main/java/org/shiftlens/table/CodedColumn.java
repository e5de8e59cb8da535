package org.shiftlens.table;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Cells of any kind, as codes into a list of distinct values. */
public record CodedColumn(int[] codes, List<Cell> values) implements Column {
  /** For short columns that are made in code. */
  public static CodedColumn of(List<Cell> cells) {
    Map<Cell, Integer> codeOfCell = new LinkedHashMap<>();
    int[] codes = new int[cells.size()];
    Arrays.setAll(
        codes, row -> codeOfCell.computeIfAbsent(cells.get(row), cell -> codeOfCell.size()));
    return new CodedColumn(codes, List.copyOf(codeOfCell.keySet()));
  }

  @Override
  public int size() {
    return codes.length;
  }

  @Override
  public Cell cell(int row) {
    return values.get(codes[row]);
  }

  @Override
  public long key(int row) {
    return codes[row];
  }

  @Override
  public CodedColumn coded() {
    return this;
  }
}
