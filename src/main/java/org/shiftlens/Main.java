package org.shiftlens;

import org.shiftlens.cli.Cli;
import org.shiftlens.cli.Terminal;
import org.shiftlens.ui.ShiftlensApp;
import org.shiftlens.work.Failures;

/** The entry point. It is no JavaFX class, so that the command line never loads the toolkit. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    if (Cli.handles(arguments)) {
      System.exit(Cli.run(arguments, Terminal.out(), Terminal.err()));
    }
    try {
      ShiftlensApp.open(arguments);
    } catch (RuntimeException e) {
      Terminal.err().println(Failures.explain(e).getMessage());
      System.exit(Cli.REFUSED);
    }
  }
}
