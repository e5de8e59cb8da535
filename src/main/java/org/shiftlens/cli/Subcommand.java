package org.shiftlens.cli;

import java.io.OutputStream;
import java.io.PrintStream;

/**
 * What follows {@code shiftlens}. The help of an option is the text under its name, without dashes,
 * in the command's package.
 */
public abstract class Subcommand {
  protected final Arguments arguments = new Arguments();

  protected Subcommand() {
    // Declared to be accepted and listed; Cli has acted on it before parsing.
    arguments.option(Cli.LANGUAGE, "en|de", String.class);
    arguments.helpFlag("-h", "--help");
  }

  /** Declares the options that the help lists after all others. */
  void declareLast() {}

  /** Gives the exit status. */
  abstract int run(OutputStream out, PrintStream err);
}
