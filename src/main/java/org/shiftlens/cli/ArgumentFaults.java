package org.shiftlens.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command's arguments. picocli's own messages are only English. */
final class ArgumentFaults {
  private static final Texts TEXTS = Texts.of(ArgumentFaults.class);

  private ArgumentFaults() {}

  static String explain(ParameterException fault, List<String> arguments) {
    if (fault instanceof UnmatchedArgumentException unmatched) {
      return TEXTS.get(
          unmatched.isUnknownOption() ? "unknownOption" : "strayValue",
          unmatched.getUnmatched().get(0));
    }
    if (fault instanceof MissingParameterException missing) {
      return missing.getMissing().stream()
          .map(
              option ->
                  TEXTS.get(
                      arguments.contains(nameOf(option)) ? "missingValue" : "missingOption",
                      nameOf(option),
                      option.paramLabel()))
          .collect(Collectors.joining(System.lineSeparator()));
    }
    if (fault instanceof OverwrittenOptionException twice) {
      return TEXTS.get("givenTwice", nameOf(twice.getOverwritten()));
    }
    ArgSpec option = fault.getArgSpec();
    if (option == null) {
      return String.valueOf(fault.getMessage());
    }
    return fault.getCause() instanceof Refusal refusal
        ? nameOf(option) + ": " + refusal.getMessage()
        : TEXTS.get("badValue", nameOf(option), fault.getValue());
  }

  private static String nameOf(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }
}
