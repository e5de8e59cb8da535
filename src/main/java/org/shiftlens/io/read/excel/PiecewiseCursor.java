package org.shiftlens.io.read.excel;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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

  private record Row(int number, String[] cells) {}

  /** The cursor has passed all of the rows. */
  private record Parsed(List<Row> rows, XlsxCursor cursor) {}

  private final InputStream in;
  private final XlsxBook book;
  private final byte[] opening;
  private final Deque<Row> ready = new ArrayDeque<>();
  private final CellSet hiddenDates = new CellSet();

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
    List<byte[]> pieces = cut(wanted, latest == null ? TOP_BYTES : PIECE_BYTES);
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
    }
  }

  private void streamFrom(List<byte[]> pieces) throws IOException {
    byte[] read = afterOpening(Stream.concat(pieces.stream(), Stream.of(uncut)).toList());
    try {
      Xml rest = new Xml(new SequenceInputStream(new ByteArrayInputStream(read), in));
      latest = new XlsxCursor(rest, book, latest == null ? 0 : latest.number());
      streaming = true;
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  /** Fewer than were asked for, if the rest is short or has no end of a row. */
  private List<byte[]> cut(int wanted, int bytes) throws IOException {
    List<byte[]> pieces = new ArrayList<>();
    while (opening.length > 0 && pieces.size() < wanted) {
      byte[] text = Arrays.copyOf(uncut, bytes);
      int length = uncut.length + in.readNBytes(text, uncut.length, text.length - uncut.length);
      int end = length < text.length ? 0 : endOfLastRow(text);
      uncut = Arrays.copyOfRange(text, end, length);
      if (end == 0) {
        break;
      }
      pieces.add(Arrays.copyOf(text, end));
    }
    return pieces;
  }

  private static int endOfLastRow(byte[] text) {
    for (int end = text.length; end >= ROW_END.length; end--) {
      if (Arrays.equals(text, end - ROW_END.length, end, ROW_END, 0, ROW_END.length)) {
        return end;
      }
    }
    return 0;
  }

  /** Null if it does not stand alone. */
  private @Nullable Parsed parse(byte[] piece) {
    try {
      XlsxCursor cursor =
          new XlsxCursor(
              new Xml(afterOpening(List.of(piece, SHEET_END))), book, XlsxCursor.UNKNOWN_ROW);
      List<Row> rows = new ArrayList<>();
      for (String[] cells = cursor.next(); cells != null; cells = cursor.next()) {
        rows.add(new Row(cursor.number(), cells));
      }
      return new Parsed(rows, cursor);
    } catch (IOException | XMLStreamException leftToTheStream) {
      return null;
    }
  }

  private byte[] afterOpening(List<byte[]> texts) {
    ByteBuffer whole =
        ByteBuffer.allocate(opening.length + texts.stream().mapToInt(text -> text.length).sum())
            .put(opening);
    texts.forEach(whole::put);
    return whole.array();
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
