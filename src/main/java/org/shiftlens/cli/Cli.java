package org.shiftlens.cli;

import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.cli.attendance.AttendanceCommand;
import org.shiftlens.cli.join.JoinCommand;
import org.shiftlens.cli.roster.RosterCommand;
import org.shiftlens.cli.timeliness.TimelinessCommand;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Failures;
import picocli.CommandLine;

/** Parses the arguments, runs the command, and gives the exit status. */
public final class Cli {
  public static final int DONE = 0;
  public static final int BAD_RECORDS = 1;

  /** Nothing was written. */
  public static final int REFUSED = 2;

  /** Standard output holds only a part of the result. */
  public static final int BROKEN_OFF = 3;

  static final String LANGUAGE = "--language";

  private static final Texts TEXTS = Texts.of(Cli.class);
  private static final List<String> COMMANDS =
      List.of(
          "run",
          "compare",
          "attendance",
          "roster",
          "join",
          "timeliness",
          "close",
          "reopen",
          "book-differences",
          "next-month");

  private Cli() {}

  /**
   * Whether the arguments ask for the command line. A project, or files that exist, are for the
   * window.
   */
  public static boolean handles(String[] arguments) {
    if (arguments.length == 0) {
      return false;
    }
    if (COMMANDS.contains(arguments[0])
        || arguments[0].equals("help")
        || arguments[0].startsWith("-")) {
      return true;
    }
    try {
      return !Stream.of(arguments)
          .map(Path::of)
          .allMatch(
              file -> ProjectFile.isProject(file) ? arguments.length == 1 : Disk.isFile(file));
    } catch (InvalidPathException e) {
      // After a double click on a project, only the window can say what is wrong.
      return arguments.length > 1 || !arguments[0].endsWith("." + ProjectFile.EXTENSION);
    }
  }

  /** Names the file that is not there, if the arguments were meant as files. */
  private static Refusal unknown(String[] arguments) {
    boolean files =
        Stream.of(arguments).allMatch(argument -> argument.matches("[^-].*\\.\\w{3,4}"));
    Optional<String> missing =
        Stream.of(arguments).filter(name -> files && !new File(name).isFile()).findFirst();
    return new Refusal(
        missing
            .map(name -> TEXTS.get("noSuchFile", name))
            .orElseGet(() -> TEXTS.get("unknownCommand", arguments[0], TEXTS.get("overview"))));
  }

  public static int run(String[] arguments, OutputStream out, PrintStream err) {
    String name = arguments.length == 0 ? "--help" : arguments[0];
    try {
      Language.use(languageOf(arguments));
      if (COMMANDS.contains(name)) {
        return execute(name, Arrays.copyOfRange(arguments, 1, arguments.length), out, err);
      }
      return switch (name) {
        case "--help", "-h", "help" -> print(TEXTS.get("overview"), out);
        case "--version" ->
            print(
                "Shiftlens "
                    + Objects.toString(Cli.class.getPackage().getImplementationVersion(), ""),
                out);
        default -> throw unknown(arguments);
      };
    } catch (CommandLine.ParameterException e) {
      err.println(TEXTS.get("badArguments", ArgumentFaults.explain(e, List.of(arguments)), name));
      return REFUSED;
    } catch (RuntimeException | Error e) {
      err.println(Failures.explain(e).getMessage());
      return REFUSED;
    }
  }

  /** Found before the arguments are parsed, so that their faults are told in it. */
  private static Locale languageOf(String[] arguments) {
    String name = "en";
    for (int at = 0; at < arguments.length; at++) {
      if (arguments[at].startsWith(LANGUAGE + "=")) {
        name = arguments[at].substring(LANGUAGE.length() + 1);
      } else if (at > 0 && arguments[at - 1].equals(LANGUAGE)) {
        name = arguments[at];
      }
    }
    return Converters.choice(Language.ALL, Locale::getLanguage, LANGUAGE, name);
  }

  /** Only the command in hand is made, since making one costs start-up time. */
  private static Subcommand command(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "compare" -> new CompareCommand();
      case "attendance" -> new AttendanceCommand();
      case "roster" -> new RosterCommand();
      case "close" -> new CloseCommand();
      case "reopen" -> new ReopenCommand();
      case "book-differences" -> new BookDifferencesCommand();
      case "next-month" -> new NextMonthCommand();
      case "join" -> new JoinCommand();
      default -> new TimelinessCommand();
    };
  }

  private static int execute(String name, String[] arguments, OutputStream out, PrintStream err) {
    Subcommand command = command(name);
    command.declareLast();
    Optional<String> help =
        command.arguments.parse(name, arguments, TEXTS, Texts.of(command.getClass()));
    return help.isPresent() ? print(help.get(), out) : command.run(out, err);
  }

  private static int print(String text, OutputStream out) {
    new PrintStream(out, true, StandardCharsets.UTF_8).println(text);
    return DONE;
  }
}
