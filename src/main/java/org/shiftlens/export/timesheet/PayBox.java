package org.shiftlens.export.timesheet;

import java.util.List;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.text.Texts;
import org.shiftlens.time.HoursFormat;

/** A timesheet's hours by pay type, in three columns. */
record PayBox(List<PayLine> lines, HoursFormat hours) {
  private static final Texts TEXTS = Texts.of(PayBox.class);
  private static final int COLUMNS = 3;
  private static final double LINE = 14;
  private static final double BETWEEN = 36;

  Strip strip() {
    int rows = (lines.size() + COLUMNS - 1) / COLUMNS;
    double height = 28 + LINE * rows;
    double width = (Strip.WIDTH - 4 * Strip.INSET - (COLUMNS - 1) * BETWEEN) / COLUMNS;
    return new Strip(
        height,
        (surface, top) -> {
          surface.outline(Strip.LEFT, top, Strip.WIDTH, height, 0.8, Strip.RULE);
          surface.text(
              TEXTS.get("pay"),
              Strip.LEFT + 2 * Strip.INSET,
              top + 17,
              Lettering.STRONG,
              Strip.ACCENT);
          for (int index = 0; index < lines.size(); index++) {
            int column = index / rows;
            double left = Strip.LEFT + 2 * Strip.INSET + column * (width + BETWEEN);
            double baseline = top + 33 + LINE * (index % rows);
            if (column > 0) {
              surface.fill(left - BETWEEN / 2, baseline - LINE + 3, 0.5, LINE, Strip.RULE);
            }
            PayLine line = lines.get(index);
            String value = hours.text(line.hours().toMillis());
            String name =
                line.kind() == PayLine.Kind.SAVED_OVERTIME
                    ? TEXTS.get("pay.saved", line.type().label())
                    : line.type().label();
            surface.text(
                surface.fit(
                    name,
                    Lettering.BODY,
                    width - Strip.INSET - surface.widthOf(value, Lettering.BODY)),
                left,
                baseline,
                Lettering.BODY,
                Strip.TEXT);
            surface.rightAligned(value, left + width, baseline, Lettering.BODY, Strip.TEXT);
          }
        });
  }
}
