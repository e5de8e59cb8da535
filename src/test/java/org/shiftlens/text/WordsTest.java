package org.shiftlens.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.table.Names;

/** Keeps a language's file from being ignored, and from changing what another's words mean. */
class WordsTest {
  static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/main/resources/org/shiftlens/text/words"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void everyEntryIsReadAndKeepsItsPlace(Path file) throws IOException {
    Properties words = new Properties();
    words.load(new StringReader(Files.readString(file)));
    for (String key : words.stringPropertyNames()) {
      String line = words.getProperty(key);
      assertThat(Vocabulary.lines(key)).as("The language is listed").contains(line);
      String name = key.toUpperCase(Locale.ROOT);
      if (!key.startsWith("exact.")) {
        assertThat(Stream.of(Term.values()).map(Term::name)).contains(name);
        continue;
      }
      Word word = Word.valueOf(name.substring("exact.".length()));
      assertThat(line).isEqualTo(Names.fold(line));
      String[] places = line.split(";", -1);
      for (int place = 0; place < places.length; place++) {
        for (String spelling : places[place].split(",", -1)) {
          if (spelling.contains("~")) {
            assertThat(word.placeInContext(spelling.strip().substring(1))).isNotNegative();
            continue;
          }
          assertThat(word.placeOf(spelling.strip()))
              .as("%s: %s", key, spelling)
              .isEqualTo(spelling.isBlank() ? -1 : place);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MONTH WEEKDAY",
        "YES NO",
        "AM_PM OCLOCK AFTER_TIME ZONE",
        "YEARS MONTHS WEEKS DAYS HOURS MINUTES SECONDS MILLISECONDS"
      })
  void rivalsShareNoSpelling(String rivals) {
    assertThat(
            Stream.of(rivals.split(" ", -1))
                .flatMap(name -> Word.valueOf(name).spellings().keySet().stream()))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void aPatternTakesSpellingsLiterallyButForAccentsAndStars() {
    assertThat(List.of("demi-journée", "demi-journee", "halbtagiger"))
        .allMatch(text -> text.matches(Word.HALF_DAY.pattern()));
    assertThat("std.").matches(Word.HOURS.pattern());
    assertThat("stdx").doesNotMatch(Word.HOURS.pattern());
  }
}
