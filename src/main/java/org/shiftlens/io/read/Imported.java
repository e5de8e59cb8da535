package org.shiftlens.io.read;

import java.util.List;
import org.shiftlens.table.Table;

/**
 * A source as it was read.
 *
 * @param used how it was read, found out or chosen; a part that does not apply is null
 * @param sheets the workbook's sheets that hold anything; empty for other files
 * @param questions what the file leaves open. While there is any, the table is only a trial for the
 *     preview and must not be computed on.
 */
public record Imported(
    Table table, ImportChoices used, List<String> sheets, List<Question> questions, Layout layout) {

  /** What an open question is about. */
  public enum Topic {
    SHEET,
    HEADER_ROW,
    SEPARATOR,
    DATE_ORDER,
    /** The days are numbers, and nothing says of which month. */
    MONTH,
    /** The sheet may hold more, or something else, than was read. A {@link Recipe} settles it. */
    LAYOUT
  }

  /** Something only the user can settle; the message names the file, the place and the doubt. */
  public record Question(Topic topic, String message) {}

  public boolean asks(Topic topic) {
    return questions.stream().anyMatch(question -> question.topic() == topic);
  }
}
