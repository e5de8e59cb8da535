package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private final ByteArrayOutputStream console = new ByteArrayOutputStream();

  @Test
  void aConsoleGetsUmlautsAndQuotesThatItCanShow() throws IOException {
    OutputStream out = Terminal.inCodePage(console, "cp850");
    for (byte each : "„März“ 8–12 Groß".getBytes(StandardCharsets.UTF_8)) {
      out.write(each);
    }
    assertThat(console.toString("cp850")).isEqualTo("\"März\" 8-12 Groß");
  }

  @Test
  void aFileOrAnUnknownCodePageGetsUtf8() {
    assertThat(Terminal.inCodePage(console, null)).isSameAs(console);
    assertThat(Terminal.inCodePage(console, "cp65001")).isSameAs(console);
  }
}
