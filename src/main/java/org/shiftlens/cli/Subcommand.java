package org.shiftlens.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/**
 * What follows {@code shiftlens}. The help of an option is the text under its name, without dashes,
 * in the command's package.
 */
public abstract class Subcommand {
  /** Declared to be accepted and listed; {@link Cli} has acted on it before parsing. */
  @Option(names = Cli.LANGUAGE, paramLabel = "en|de")
  String language = "";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true)
  boolean help;

  /** Those beside the annotated ones, before which the help lists them. */
  Collection<OptionSpec> furtherOptions() {
    return List.of();
  }

  /** Gives the exit status. */
  abstract int run(OutputStream out, PrintStream err);
}
