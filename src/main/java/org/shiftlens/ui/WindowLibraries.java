package org.shiftlens.ui;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import javafx.application.Application;
import javax.swing.JOptionPane;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** A jar holds JavaFX's native libraries for one system and processor, and opens only there. */
enum WindowLibraries {
  WINDOWS("glass.dll", 0x8664, 0xAA64),
  MAC("libglass.dylib", 0x0007, 0x000C),
  LINUX("libglass.so", 0x003E, 0x00B7);

  private static final int HEADER_BYTES = 1024;

  private final String library;
  private final int x64;
  private final int arm64;

  WindowLibraries(String library, int x64, int arm64) {
    this.library = library;
    this.x64 = x64;
    this.arm64 = arm64;
  }

  /** Refuses with the package to take, where JavaFX would fail with pages of stack traces. */
  static void require() {
    WindowLibraries system = of(System.getProperty("os.name"));
    // A Java that comes with JavaFX uses its own.
    if (Application.class.getModule().isNamed()
        || system.areAmong(
            Application.class.getClassLoader()::getResourceAsStream,
            System.getProperty("os.arch"))) {
      return;
    }
    LanguageChoice.SYSTEM.apply();
    Texts texts = Texts.of(WindowLibraries.class);
    String message = texts.get("otherSystem", texts.of(system));
    if (system.wasDoubleClicked()) {
      JOptionPane.showMessageDialog(null, message, "Shiftlens", JOptionPane.ERROR_MESSAGE);
    }
    throw new Refusal(message);
  }

  static WindowLibraries of(String systemName) {
    return systemName.startsWith("Windows") ? WINDOWS : systemName.startsWith("Mac") ? MAC : LINUX;
  }

  /** In doubt they are, and JavaFX is left to try. */
  boolean areAmong(Function<String, @Nullable InputStream> resources, String processor) {
    try (InputStream in = resources.apply(library)) {
      if (in == null) {
        return false;
      }
      int builtFor =
          processorIn(ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN));
      return builtFor == x64
          ? processor.equals("amd64") || processor.equals("x86_64")
          : builtFor != arm64 || processor.equals("aarch64");
    } catch (IOException | IndexOutOfBoundsException unreadable) {
      return true;
    }
  }

  /** From a PE, Mach-O or ELF header. */
  private int processorIn(ByteBuffer header) {
    return header.getChar(
        switch (this) {
          case WINDOWS -> header.getInt(0x3C) + 4;
          case MAC -> 4;
          case LINUX -> 18;
        });
  }

  /** Then there is no console that would show the message. */
  private boolean wasDoubleClicked() {

    return !GraphicsEnvironment.isHeadless()
        && switch (this) {
          case WINDOWS -> ProcessHandle.current().info().command().orElse("").endsWith("javaw.exe");
          case MAC -> System.getenv("TERM") == null;
          case LINUX -> false;
        };
  }
}
