package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowLibrariesTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, libglass.so, 18, 3E00, true",
    "Linux, aarch64, libglass.so, 18, 3E00, false",
    "Linux, amd64, libglass.so, 18, B700, false",
    "Windows 11, amd64, libglass.so, 18, 3E00, false",
    "Windows 11, amd64, glass.dll, 4, 6486, true",
    "Windows 10, x86, glass.dll, 4, 6486, false",
    "Mac OS X, aarch64, libglass.dylib, 4, 0C000001, true",
    "Mac OS X, x86_64, libglass.dylib, 4, 0C000001, false",
    "Mac OS X, x86_64, libglass.dylib, 0, CAFEBABE, true"
  })
  void theLibraryMustFitSystemAndProcessor(
      String system, String processor, String library, int place, String bytes, boolean fits) {
    byte[] header = HexFormat.of().parseHex("00".repeat(place) + bytes + "00".repeat(64));
    assertThat(
            WindowLibraries.of(system)
                .areAmong(
                    name -> name.equals(library) ? new ByteArrayInputStream(header) : null,
                    processor))
        .isEqualTo(fits);
  }

  @Test
  void theBuildHasThoseOfItsOwnComputer() {
    assertThat(
            WindowLibraries.of(System.getProperty("os.name"))
                .areAmong(
                    getClass().getClassLoader()::getResourceAsStream,
                    System.getProperty("os.arch")))
        .isTrue();
  }
}
