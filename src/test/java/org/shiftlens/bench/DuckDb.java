package org.shiftlens.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;

/** The peer for the analyses. Its SQL writes {@code out.peer.csv} in the working folder. */
final class DuckDb {
  private DuckDb() {}

  /** Runs the named scripts, and prints their seconds without DuckDB's start. */
  public static void main(String[] scripts) throws IOException, SQLException {
    StringBuilder sql = new StringBuilder();
    for (String script : scripts) {
      try (InputStream in = DuckDb.class.getResourceAsStream(script + ".sql")) {
        sql.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = database.createStatement()) {
      long start = System.nanoTime();
      statement.execute(sql.toString());
      System.out.println((System.nanoTime() - start) / 1e9);
    }
  }

  /** Fails unless both files have the same rows in the same order. */
  static void requireSameRows(Path ours, Path peers) throws IOException {
    try (BufferedReader left = Files.newBufferedReader(ours);
        BufferedReader right = Files.newBufferedReader(peers)) {
      for (int line = 1; ; line++) {
        String our = left.readLine();
        String peer = right.readLine();
        if (our == null && peer == null) {
          return;
        }
        if (our == null || peer == null || !(our.equals(peer) || sameCells(our, peer))) {
          throw new IOException("line " + line + " differs: " + our + " against " + peer);
        }
      }
    }
  }

  private static boolean sameCells(String our, String peer) {
    return Arrays.equals(
        our.split(",", -1),
        peer.split(",", -1),
        (left, right) -> left.equals(right) ? 0 : plain(left).compareTo(plain(right)));
  }

  /** The two differ in quotation marks, and in spelling: 08:00:00 and 08:00, 4.0 and 4.0000. */
  private static String plain(String cell) {
    if (cell.length() == 5 && cell.charAt(2) == ':') {
      return cell + ":00";
    }
    if (cell.startsWith("\"")) {
      return cell.substring(1, cell.length() - 1);
    }
    return cell.contains(".") ? new BigDecimal(cell).stripTrailingZeros().toPlainString() : cell;
  }
}
