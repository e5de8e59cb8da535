package org.shiftlens.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Setting;
import org.shiftlens.text.Texts;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The options and parameters of one command, in the order of its help. They are declared in code,
 * since picocli takes longer to read annotations than a small file takes to count.
 */
public final class Arguments {
  /** What was given for an option or a parameter, once the arguments are parsed. */
  static final class Given<T> {
    private final ArgSpec spec;

    private Given(ArgSpec spec) {
      this.spec = spec;
    }

    @Nullable T find() {
      return spec.getValue();
    }

    /** For one that is required, a flag, or a list. */
    T get() {
      return Objects.requireNonNull(find());
    }
  }

  private final CommandSpec command = CommandSpec.create().interpolateVariables(false);

  /** Those whose help stands in where the command's texts have none for their option. */
  private final Map<String, Setting> settings = new HashMap<>();

  Given<Boolean> flag(String... names) {
    return add(OptionSpec.builder(names).type(boolean.class).initialValue(false).build());
  }

  /** It lifts what is required. */
  void helpFlag(String... names) {
    add(OptionSpec.builder(names).usageHelp(true).build());
  }

  <T> Given<T> option(String name, String label, Class<T> type) {
    return add(OptionSpec.builder(name).paramLabel(label).type(type).build());
  }

  <T> Given<List<T>> repeated(String name, String label, Class<T> type) {
    return repeated(OptionSpec.builder(name).paramLabel(label), type);
  }

  <T> Given<List<T>> repeated(OptionSpec.Builder option, Class<T> type) {
    return add(
        option.type(List.class).auxiliaryTypes(type).initialValue(new ArrayList<T>()).build());
  }

  /** The next value without a name. Its help is the text under the key. */
  <T> Given<T> parameter(String label, Class<T> type, boolean required, String key) {
    return add(
        PositionalParamSpec.builder()
            .index(Integer.toString(command.positionalParameters().size()))
            .arity(required ? "1" : "0..1")
            .required(required)
            .paramLabel(label)
            .type(type)
            .descriptionKey(key)
            .build());
  }

  void add(OptionSpec option, Setting setting) {
    settings.put(option.longestName().substring(2), setting);
    add(option);
  }

  private <T> Given<T> add(ArgSpec spec) {
    command.add(spec);
    return new Given<>(spec);
  }

  /** Gives the help instead, if that is asked for. The later of the texts win. */
  Optional<String> parse(String name, String[] arguments, Texts... help) {
    // picocli would load a converter for every type of these packages.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    CommandLine parser = Converters.register(new CommandLine(command)).setExpandAtFiles(false);
    if (!parser.parseArgs(arguments).isUsageHelpRequested()) {
      return Optional.empty();
    }
    parser.setResourceBundle(helpTexts(help)).setCommandName("shiftlens " + name);
    command
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(100)
        .longOptionsMaxWidth(32);
    return Optional.of(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
  }

  private ResourceBundle helpTexts(Texts[] help) {
    List<Object[]> entries = new ArrayList<>();
    settings.forEach((key, setting) -> entries.add(new Object[] {key, setting.help()}));
    for (Texts texts : help) {
      texts.bundle().keySet().forEach(key -> entries.add(new Object[] {key, texts.get(key)}));
    }
    return new ListResourceBundle() {
      @Override
      protected Object[][] getContents() {
        return entries.toArray(Object[][]::new);
      }
    };
  }
}
