package org.shiftlens.io.read.csv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Rows;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Separated text, cut into batches at line breaks. */
public final class CsvRows implements Rows {
  private static final Texts TEXTS = Texts.of(CsvRows.class);

  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([^\\r\\n\"])\"?[,;\\t ]*\\R");

  private final Place place;
  private final LineChunks lines;
  private final boolean encoded;
  private final char separator;
  private final List<Imported.Question> questions = new ArrayList<>();

  private @Nullable String first;

  /** Pasted text is not encoded: there is no encoding that a user could choose. */
  public CsvRows(Place place, LineChunks lines, boolean encoded, @Nullable Character chosen)
      throws IOException {
    this.place = place;
    this.lines = lines;
    this.encoded = encoded;
    String top = lines.next();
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
    return new ImportChoices(
        null, null, separator, encoded ? lines.encoding() : null, null, Map.of());
  }

  @Override
  public List<Imported.Question> questions() {
    return questions;
  }

  @Override
  public @Nullable Batch next() throws IOException {
    if (first == null && lines.ended()) {
      return null;
    }
    String text = first != null ? first : lines.next();
    first = null;
    return new CsvBatch(text, separator, lines.ended());
  }

  @Override
  public double share() {
    return lines.share();
  }

  @Override
  public void close() throws IOException {
    lines.close();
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
}
