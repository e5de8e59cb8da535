package org.shiftlens.attendance.accounts;

import java.text.NumberFormat;
import java.util.stream.DoubleStream;
import org.shiftlens.text.Language;

/** Numbers of days. They are kept to four places, so that a sum is the same in any order. */
public final class Days {
  private static final double STEPS = 10_000;

  private Days() {}

  static double exact(double days) {
    return Math.round(days * STEPS) / STEPS;
  }

  static double sum(DoubleStream days) {
    return exact(days.map(Days::exact).sum());
  }

  /** To two places, as lists and paper show them. NaN stays. */
  public static double shown(double days) {
    return Double.isNaN(days) ? days : Math.round(days * 100) / 100.0;
  }

  /** The same as people read it. */
  public static String text(double days) {
    return (days < 0 ? "−" : "")
        + NumberFormat.getNumberInstance(Language.locale()).format(shown(Math.abs(days)));
  }
}
