package org.shiftlens.io.pdf;

import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Color;

/** The content of a page, as operands and operators. */
final class Operators {
  private final StringBuilder text = new StringBuilder(1 << 15);
  private @Nullable Color filling;

  /** Operands are kept to three places. */
  void add(String operator, double... operands) {
    for (double operand : operands) {
      long thousandths = Math.round(Math.abs(operand) * 1000);
      text.append(operand < 0 ? "-" : "").append(thousandths / 1000);
      long rest = thousandths % 1000;
      if (rest > 0) {
        text.append(rest < 10 ? ".00" : rest < 100 ? ".0" : ".").append(rest);
      }
      text.append(' ');
    }
    text.append(operator).append('\n');
  }

  void fillWith(Color color) {
    if (!color.equals(filling)) {
      add("rg", color.red(), color.green(), color.blue());
      filling = color;
    }
  }

  void fillWith(COSName pattern) {
    add("/Pattern cs /" + pattern.getName() + " scn");
    filling = null;
  }

  void strokeWith(Color color, double thickness) {
    add("RG", color.red(), color.green(), color.blue());
    add("w", thickness);
  }

  /** For an operand that is no number. */
  StringBuilder text() {
    return text;
  }
}
