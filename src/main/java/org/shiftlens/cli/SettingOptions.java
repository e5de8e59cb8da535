package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine.Model.OptionSpec;

/** The options that follow from an analysis's tables and declared settings. */
public final class SettingOptions {
  private static final Texts TEXTS = Texts.of(SettingOptions.class);

  private final Arguments arguments;
  private final Project start;
  private final List<Declared> settings;
  private final Map<String, OptionSpec> options = new HashMap<>();

  /** Each table's option stands before the first of its settings. */
  SettingOptions(
      AnalysisKind kind, List<Declared> settings, Set<Slot> required, Arguments arguments) {
    this.arguments = arguments;
    this.start = Project.empty().withActive(kind);
    this.settings = settings;
    for (Declared setting : settings) {
      Slot slot = setting.declaration().slot();
      if (slot != null && !options.containsKey(optionOf(slot))) {
        add(optionOf(slot), "FILE", Value.Arity.REPEATED, required.contains(slot), slot);
      }
      declare(setting, setting.declaration());
    }
    start.analysis().slots().stream()
        .filter(slot -> !options.containsKey(optionOf(slot)))
        .forEach(slot -> add(optionOf(slot), "FILE", Value.Arity.REPEATED, false, slot));
  }

  static String optionOf(Slot slot) {
    return "--" + ImportOptions.tableName(slot);
  }

  /** Whether any of these options was given. */
  public boolean has(String... names) {
    return Stream.of(names)
        .map(options::get)
        .anyMatch(option -> option != null && !option.originalStringValues().isEmpty());
  }

  /** The arguments of an option. */
  public List<String> arguments(String name) {
    return Objects.requireNonNull(options.get(name)).stringValues();
  }

  /** The settings whose options were given. */
  Stream<Declared> given() {
    return settings.stream()
        .filter(
            setting ->
                !setting.declaration().isWindowOnly()
                    && has(Objects.requireNonNull(setting.option())));
  }

  /** The project with all that was given. {@code prepare} runs before the settings are applied. */
  Project project(UnaryOperator<Project> prepare) {
    Project project = prepare.apply(start);
    for (Slot slot : start.analysis().slots()) {
      if (has(optionOf(slot))) {
        project =
            project.withSource(
                slot,
                new Source.OnDisk(
                    arguments(optionOf(slot)).stream().map(Path::of).toList(),
                    ImportChoices.AUTOMATIC));
      }
    }
    for (Declared setting : settings) {
      project =
          setting.declaration().isWindowOnly()
              ? project
              : apply(setting, setting.declaration(), project);
    }
    return project;
  }

  /** Refuses an option that would do nothing, since the user expects it to count. */
  void refuseIdle(Supplier<Project> completed, Inputs inputs) {
    given()
        .filter(
            setting ->
                setting.declaration().needed() != null
                    && !setting.declaration().hasWhatItNeeds(completed.get(), inputs))
        .findFirst()
        .ifPresent(
            setting -> {
              throw idle(setting);
            });
  }

  static Refusal idle(Declared setting) {
    Setting needed = setting.declaration().needed();
    return new Refusal(
        TEXTS.get(
            "needs",
            String.valueOf(setting.option()),
            String.valueOf(
                needed instanceof Slot slot
                    ? optionOf(slot)
                    : needed instanceof Declared other ? other.option() : "")));
  }

  private <T> void declare(Declared setting, Declaration<T> declaration) {
    Value<T> value = declaration.value();
    declaration
        .switches()
        .forEach(each -> add("--" + each.name(), "", Value.Arity.ONE, false, setting));
    if (!declaration.isWindowOnly() && declaration.switches().isEmpty()) {
      add(
          Objects.requireNonNull(setting.option()),
          value.placeholder(),
          value.arity(),
          declaration.isRequired() && !(value instanceof Value.OfColumns),
          setting);
    }
  }

  private void add(
      String name, String placeholder, Value.Arity arity, boolean required, Setting setting) {
    OptionSpec.Builder option = OptionSpec.builder(name).required(required);
    if (placeholder.isEmpty()) {
      option.type(boolean.class);
    } else {
      option
          .paramLabel(placeholder)
          .type(arity == Value.Arity.ONE ? String.class : String[].class)
          .arity(arity == Value.Arity.SEVERAL ? "1..*" : "1")
          .splitRegex(arity == Value.Arity.LISTED ? "," : "");
      if (setting instanceof Declared declared) {
        // An argument that cannot be read is refused while parsing, like any other fault there.
        option.converters(
            text -> {
              declared.declaration().value().parse(List.of(text));
              return text;
            });
      }
    }
    OptionSpec built = option.build();
    options.put(name, built);
    arguments.add(built, setting);
  }

  private <T> Project apply(Declared setting, Declaration<T> declaration, Project project) {
    for (Declaration.Switch<T> each : declaration.switches()) {
      if (has("--" + each.name())) {
        return declaration.lens().with(project, each.value());
      }
    }
    String option = Objects.requireNonNull(setting.option());
    return has(option)
        ? declaration.lens().with(project, declaration.value().parse(arguments(option)))
        : project;
  }
}
