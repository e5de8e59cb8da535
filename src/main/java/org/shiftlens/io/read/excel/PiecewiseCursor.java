package org.shiftlens.io.read.excel;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.Rows;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Reads an xlsx sheet on all cores. Its XML is cut behind rows, and each piece is parsed after a
 * copy of the sheet's opening. Whatever cannot be cut or does not stand alone, such as rows without
 * numbers, is left with the rest to one {@link XlsxCursor}, so the rows and faults are always that
 * one's.
 */
final class PiecewiseCursor implements Book.Cursor {
  private static final int PIECE_BYTES = 1 << 18;

  /** A look at the top waits for no more. */
  private static final int TOP_BYTES = 1 << 15;

  private static final int MOST_PIECES = 4 * Runtime.getRuntime().availableProcessors();
  private static final String ROWS_START = "<sheetData>";
  private static final byte[] ROW_END = bytes("</row>");
  private static final byte[] SHEET_END = bytes("</sheetData></worksheet>");

  /** The opening, then rows up to the end, then the end of a sheet. */
  private record Piece(byte[] text, int end) {}

  private record Row(int number, String[] cells) {}

  /** The cursor has passed all of the rows. */
  private record Parsed(List<Row> rows, XlsxCursor cursor) {}

  private final InputStream in;
  private final XlsxBook book;
  private final byte[] opening;
  private final Deque<Row> ready = new ArrayDeque<>();
  private final CellSet hiddenDates = new CellSet();

  /** Those of the pieces that were parsed last, to be filled again. */
  private final Deque<byte[]> spare = new ArrayDeque<>();

  /** Read, and in no piece yet. */
  private byte[] uncut;

  /** The cursor that has come furthest. */
  private @Nullable XlsxCursor latest;

  private boolean streaming;
  private int number;

  PiecewiseCursor(InputStream in, XlsxBook book) throws IOException {
    this.in = in;
    this.book = book;
    byte[] top = in.readNBytes(TOP_BYTES);
    int start = new String(top, StandardCharsets.ISO_8859_1).indexOf(ROWS_START);
    opening = Arrays.copyOf(top, start < 0 ? 0 : start + ROWS_START.length());
    uncut = Arrays.copyOfRange(top, opening.length, top.length);
  }

  @Override
  public String @Nullable [] next() throws IOException {
    while (ready.isEmpty() && !streaming) {
      parseMore();
    }
    Row row = ready.poll();
    if (row != null) {
      number = row.number();
      return row.cells();
    }
    XlsxCursor rest = Objects.requireNonNull(latest);
    String[] cells = rest.next();
    number = rest.number();
    if (cells == null) {
      hiddenDates.addAll(rest.hiddenDates());
    }
    return cells;
  }

  @Override
  public int number() {
    return number;
  }

  @Override
  public double share() {
    return latest == null ? 0 : latest.shareAt(number);
  }

  @Override
  public List<Rows.Merge> merges() {
    return latest == null ? List.of() : latest.merges();
  }

  @Override
  public CellSet hiddenDates() {
    return hiddenDates;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void parseMore() throws IOException {
    int wanted = latest == null ? 1 : MOST_PIECES;
    List<Piece> pieces = cut(wanted, latest == null ? TOP_BYTES : PIECE_BYTES);
    @Nullable Parsed[] parsed = new Parsed[pieces.size()];
    new Chunks(parsed.length, 1)
        .run(Progress.NONE, (at, from, to) -> parsed[at] = parse(pieces.get(at)));
    int taken = 0;
    for (Parsed piece : parsed) {
      if (piece == null) {
        break;
      }
      ready.addAll(piece.rows());
      hiddenDates.addAll(piece.cursor().hiddenDates());
      latest = piece.cursor();
      taken++;
    }
    if (taken < wanted) {
      streamFrom(pieces.subList(taken, pieces.size()));
    } else if (wanted > 1) {
      pieces.forEach(piece -> spare.push(piece.text()));
    }
  }

  private void streamFrom(List<Piece> pieces) throws IOException {
    ByteArrayOutputStream read = new ByteArrayOutputStream();
    read.writeBytes(opening);
    pieces.forEach(piece -> read.write(piece.text(), opening.length, piece.end() - opening.length));
    read.writeBytes(uncut);

    try {
      Xml rest = new Xml(new SequenceInputStream(new ByteArrayInputStream(read.toByteArray()), in));
      latest = new XlsxCursor(rest, book, latest == null ? 0 : latest.number());
      streaming = true;
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  /** Fewer than were asked for, if the rest is short or has no end of a row. */
  private List<Piece> cut(int wanted, int bytes) throws IOException {
    List<Piece> pieces = new ArrayList<>();
    while (opening.length > 0 && pieces.size() < wanted) {
      int full = opening.length + bytes;
      byte[] text = spare.isEmpty() ? Arrays.copyOf(opening, full + SHEET_END.length) : spare.pop();
      System.arraycopy(uncut, 0, text, opening.length, uncut.length);
      int length = opening.length + uncut.length;
      length += in.readNBytes(text, length, full - length);
      int end = length < full ? opening.length : endOfLastRow(text, full);
      uncut = Arrays.copyOfRange(text, end, length);
      if (end == opening.length) {
        break;
      }
      System.arraycopy(SHEET_END, 0, text, end, SHEET_END.length);
      pieces.add(new Piece(text, end));
    }
    return pieces;
  }

  /** That of the opening, if there is no row. */
  private int endOfLastRow(byte[] text, int length) {
    int end = length;
    while (end > opening.length
        && !Arrays.equals(text, end - ROW_END.length, end, ROW_END, 0, ROW_END.length)) {
      end--;
    }
    return end;
  }

  /** Null if it does not stand alone. */
  private @Nullable Parsed parse(Piece piece) {
    try {
      XlsxCursor cursor =
          new XlsxCursor(
              new Xml(piece.text(), piece.end() + SHEET_END.length), book, XlsxCursor.UNKNOWN_ROW);
      List<Row> rows = new ArrayList<>();
      for (String[] cells = cursor.next(); cells != null; cells = cursor.next()) {
        rows.add(new Row(cursor.number(), cells));
      }
      return new Parsed(rows, cursor);
    } catch (IOException | XMLStreamException leftToTheStream) {
      return null;
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
