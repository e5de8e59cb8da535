package org.shiftlens.io.read;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Separated text, cut into batches at line breaks. */
final class CsvRows implements Rows {
  private static final Texts TEXTS = Texts.of(CsvRows.class);
  private static final int BATCH_CHARACTERS = 1 << 18;
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([^\\r\\n\"])\"?[,;\\t ]*\\R");

  private final Place place;
  private final Reader reader;
  private final long size;
  private final @Nullable String encoding;
  private final char separator;
  private final List<Imported.Question> questions = new ArrayList<>();

  private char[] buffer = new char[BATCH_CHARACTERS];
  private int buffered;
  private long handedOut;
  private boolean ended;
  private @Nullable String first;

  /** The size is the text's length in characters, as near as is known. */
  CsvRows(
      Place place, Reader reader, long size, @Nullable String encoding, @Nullable Character chosen)
      throws IOException {
    this.place = place;
    this.reader = reader;
    this.size = size;
    this.encoding = encoding;
    String top = readLines();
    top = top.startsWith("\uFEFF") ? top.substring(1) : top;
    requireText(top);
    Matcher stated = SEPARATOR_LINE.matcher(top);
    if (stated.lookingAt()) {
      top = top.substring(stated.end());
      chosen = chosen != null ? chosen : stated.group(1).charAt(0);
    }
    if (chosen != null && "\"\r\n".indexOf(chosen) >= 0) {
      throw new Refusal(TEXTS.get("badSeparator", place.describe()));
    }
    List<Character> fitting = chosen != null ? List.of(chosen) : Separators.fitting(top);
    if (fitting.size() > 1) {
      questions.add(
          new Imported.Question(
              Imported.Topic.SEPARATOR,
              TEXTS.get("whichSeparator", place.describe(), fitting.get(0), fitting.get(1))));
    }
    separator = fitting.get(0);
    first = top;
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public ImportChoices used() {
    return new ImportChoices(null, null, separator, encoding, null, Map.of());
  }

  @Override
  public List<Imported.Question> questions() {
    return questions;
  }

  @Override
  public @Nullable Batch next() throws IOException {
    if (first == null && ended) {
      return null;
    }
    String text = first != null ? first : readLines();
    first = null;
    return new CsvBatch(text, separator, ended);
  }

  @Override
  public double share() {
    return Math.min(1, (double) handedOut / Math.max(1, size));
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private void requireText(String top) {
    String start = top.substring(0, Math.min(top.length(), 1000));
    if (start.chars().filter(c -> c < '\t').count() > start.length() / 50 + 1
        || start.startsWith("%PDF")) {
      throw new Refusal(TEXTS.get("notATable", place.describe()));
    }
    if (Pattern.compile("(?i)\\s*<(\\?xml|!doctype|html|table|head|meta|style)")
        .matcher(start)
        .lookingAt()) {
      throw new Refusal(TEXTS.get("markup", place.describe()));
    }
  }

  private String readLines() throws IOException {
    while (true) {
      while (!ended && buffered < buffer.length) {
        int read = reader.read(buffer, buffered, buffer.length - buffered);
        ended = read < 0;
        buffered += Math.max(0, read);
      }
      int cut = ended ? buffered : endOfLastLine();
      if (cut > 0 || ended) {
        String lines = new String(buffer, 0, cut);
        buffered -= cut;
        handedOut += cut;
        System.arraycopy(buffer, cut, buffer, 0, buffered);
        return lines;
      }
      if (buffer.length >= Limits.LINE_CHARACTERS) {
        throw new Refusal(TEXTS.get("lineTooLong", place.describe(), Limits.LINE_CHARACTERS));
      }
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
  }

  private int endOfLastLine() {
    // A carriage return at the very end may have its line feed still to come.
    int end = buffer[buffered - 1] == '\r' ? buffered - 1 : buffered;
    while (end > 0 && buffer[end - 1] != '\n' && buffer[end - 1] != '\r') {
      end--;
    }
    return end;
  }
}
