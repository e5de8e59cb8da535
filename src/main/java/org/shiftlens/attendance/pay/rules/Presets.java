package org.shiftlens.attendance.pay.rules;

import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.settings.Choice;

/** Starting values, as rows of the table of rules. */
public final class Presets {
  private Presets() {}

  /** Which hours stop being Regular. */
  public enum Overtime implements Choice {
    NONE(""),
    /** 29 U.S.C. § 207(a). */
    FLSA("Overtime | replaces | | | | | 40 | week"),
    /** Labor Code § 510(a). */
    CALIFORNIA(
        """
        Double time | replaces | Seventh day | | | |  8 | day
        Overtime    | replaces | Seventh day
        Double time | replaces |             | | | | 12 | day
        Overtime    | replaces |             | | | |  8 | day
        Overtime    | replaces |             | | | | 40 | week
        """),
    /** The weekly limits of the Arbeitszeitgesetz. */
    AUSTRIA(
        """
        Overtime | replaces | | | | | 40       | week
        Extra    | replaces | | | | | contract | week
        """);

    private final String rows;

    Overtime(String rows) {
      this.rows = rows;
    }
  }

  /** Which hours earn something on top. */
  public enum Premiums implements Choice {
    NONE(""),
    /** § 3b EStG. */
    GERMANY(
        """
        Night 40    | adds |                                             | 00:00 | 04:00 | yes | | | | 1
        Night 25    | adds |                                             | 20:00 | 06:00 |     | | | | 1
        Holiday 150 | adds | 01.05., 25.12., 26.12.                      |       |       |     | | | | 2
        Holiday 150 | adds | 24.12.                                      | 14:00 | 24:00 |     | | | | 2
        Holiday 150 | adds | 01.05., 25.12., 26.12.                      | 00:00 | 04:00 | yes | | | | 2
        Holiday 125 | adds | Holiday, Easter Sunday, Whit Sunday         |       |       |     | | | | 2
        Holiday 125 | adds | 31.12.                                      | 14:00 | 24:00 |     | | | | 2
        Holiday 125 | adds | Holiday, Easter Sunday, Whit Sunday, 31.12. | 00:00 | 04:00 | yes | | | | 2
        Sunday 50   | adds | Sun                                         |       |       |     | | | | 2
        Sunday 50   | adds | Sun                                         | 00:00 | 04:00 | yes | | | | 2
        """);

    private final String rows;

    Premiums(String rows) {
      this.rows = rows;
    }
  }

  public static List<PayRule> rules(Overtime overtime, Premiums premiums) {
    return Stream.concat(overtime.rows.lines(), premiums.rows.lines())
        .map(line -> RuleRow.of(line.split("\\|", -1)).read(List.of()))
        .toList();
  }
}
