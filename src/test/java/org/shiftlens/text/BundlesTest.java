package org.shiftlens.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.settings.Setting;

/** Keeps the English and German bundles in step with each other and with the enums. */
class BundlesTest {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d+");

  static List<Path> englishBundles() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      return files.filter(file -> file.endsWith("texts.properties")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("englishBundles")
  void germanHasTheSameKeysAndPlaceholders(Path file) throws IOException {
    Map<String, String> english = read(file);
    Map<String, String> german = read(germanTwin(file));
    assertThat(german.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
    english.forEach(
        (key, text) ->
            assertThat(placeholders(german.get(key))).as(key).isEqualTo(placeholders(text)));
  }

  @ParameterizedTest
  @MethodSource("englishBundles")
  void everyPatternParsesAndLosesNothing(Path file) throws IOException {
    for (Path bundle : List.of(file, germanTwin(file))) {
      read(bundle)
          .forEach(
              (key, text) -> {
                assertThat(text)
                    .as("%s: MessageFormat drops a straight apostrophe", key)
                    .doesNotContain("'");
                // A branch of a choice is parsed only when it is taken.
                for (int count = 0; count <= 2; count++) {
                  Object[] arguments = Collections.nCopies(10, count).toArray();
                  assertThat(new MessageFormat(text, Locale.ROOT).format(arguments))
                      .as(key)
                      .doesNotContain("{", "}");
                }
              });
    }
  }

  @Test
  void everyChoiceHasItsLabelAndEverySettingItsHelp() {
    List<Labelled> constants =
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("org.shiftlens")
                .stream()
                .filter(type -> type.isAssignableTo(Labelled.class))
                .<Class<?>>map(JavaClass::reflect)
                .filter(Class::isEnum)
                .flatMap(type -> Stream.of(type.getEnumConstants()).map(Labelled.class::cast))
                .toList();
    assertThat(constants)
        .isNotEmpty()
        .allSatisfy(constant -> assertThat(constant.label()).isNotBlank())
        .filteredOn(Setting.class::isInstance)
        .allSatisfy(setting -> assertThat(((Setting) setting).help()).isNotBlank());
  }

  private static Path germanTwin(Path english) {
    return english.resolveSibling("texts_de.properties");
  }

  private static Set<String> placeholders(String text) {
    return PLACEHOLDER.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  private static Map<String, String> read(Path file) throws IOException {
    Properties texts = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      texts.load(reader);
    }
    return texts.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, texts::getProperty));
  }
}
