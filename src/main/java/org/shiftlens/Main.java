package org.shiftlens;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.shiftlens.cli.Cli;

/** The entry point. It is no JavaFX class, so that the command line never loads the toolkit. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(Cli.run(arguments, new FileOutputStream(FileDescriptor.out), System.err));
  }
}
