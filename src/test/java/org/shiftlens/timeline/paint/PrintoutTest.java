package org.shiftlens.timeline.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.timeline.Timelines.days;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.export.Guard;
import org.shiftlens.io.pdf.PdfWriter;
import org.shiftlens.io.write.Target;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Timelines;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.work.Progress;

class PrintoutTest {
  @TempDir Path folder;

  private static Printout printout(Timeline timeline, DateRange days) {
    return new Printout(Timelines.frame(timeline, days), "", DisplayText::hoursAndMinutes);
  }

  private static Printout ofNames(Stream<String> names) {
    return printout(Timelines.withLanes(Timelines.emptyLanes(names)), days("03-04", "03-10"));
  }

  private String printed(Printout printout) throws IOException {
    Path file = folder.resolve("timeline.pdf");
    PdfWriter.write(Target.file(file), printout.pages(), Progress.NONE);
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      return new PDFTextStripper().getText(document);
    }
  }

  private long pixels(Printout printout, int rgb) throws IOException {
    Path file = folder.resolve("timeline.png");
    PdfWriter.writePicture(Target.file(file), printout.picture(Theme.LIGHT), Progress.NONE);
    BufferedImage picture = ImageIO.read(file.toFile());
    // The middle of the first lane's lower track, at two dots a pixel.
    int y = 2 * (44 + 30 + Frame.AXIS + 18);
    return IntStream.range(2 * (44 + Frame.LABELS), picture.getWidth())
        .filter(x -> (picture.getRGB(x, y) & 0xFFFFFF) == rgb)
        .count();
  }

  @Test
  void everyLaneIsOnExactlyOnePage() throws IOException {
    String text = printed(ofNames(IntStream.rangeClosed(1, 50).mapToObj(n -> "Person " + n)));
    assertThat(text.lines().filter(line -> line.startsWith("Person ")))
        .containsExactlyElementsOf(
            IntStream.rangeClosed(1, 50).mapToObj(n -> "Person " + n).toList());
    assertThat(text)
        .contains("Timeline, 04/03/2024 – 10/03/2024", "Page 3 of 3", "Lanes 43 to 50 of 50");
  }

  @Test
  void noNameStopsThePrinting() throws IOException {
    String text =
        printed(
            ofNames(
                Stream.of(
                    "Łukasz Żółć",
                    "Ольга",
                    "田中 花子",
                    "محمد",
                    "🙂",
                    "a\nb\u0000",
                    "",
                    "W".repeat(40_000))));
    assertThat(text).contains("Łukasz Żółć", "Ольга", "WWW…");
  }

  @Test
  void aShortGapIsStillInThePictureOfAYear() throws IOException {
    assertThat(pixels(printout(Timelines.office(), days("01-01", "12-31")), 0xD55E00)).isPositive();
    assertThat(pixels(printout(Timelines.office(), days("03-04", "03-04")), 0xD55E00)).isZero();
  }

  @Test
  void tooManyPagesAreRefusedBeforeAnyIsWritten() {
    Path file = folder.resolve("timeline.pdf");
    Printout many = ofNames(IntStream.range(0, 21_000).mapToObj(Integer::toString));
    assertThatThrownBy(() -> PdfWriter.write(Target.file(file), many.pages(), Progress.NONE))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("1,000 pages");
    assertThat(file).doesNotExist();
  }

  @Test
  void cancellingLeavesAnExistingFileWhole() throws IOException {
    Path file = Files.writeString(folder.resolve("timeline.pdf"), "earlier");
    Progress cancelled =
        done -> {
          throw new CancellationException();
        };
    assertThatThrownBy(
            () -> PdfWriter.write(Target.file(file), ofNames(Stream.of("Ada")).pages(), cancelled))
        .isInstanceOf(CancellationException.class);
    assertThat(file).hasContent("earlier");
  }

  /**
   * Other tests start the toolkit, so this one has classes of its own, among which is no JavaFX.
   */
  @Test
  void printsWhereThereIsNoJavaFx() throws Exception {
    Path file = folder.resolve("timeline.pdf");
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.contains("javafx")) {
        path.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader classes =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> classes.loadClass("javafx.application.Platform"))
          .isInstanceOf(ClassNotFoundException.class);
      classes.loadClass(Office.class.getName()).getMethod("print", Path.class).invoke(null, file);
    }
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      assertThat(new PDFTextStripper().getText(document)).contains("Ada", "Émile", "Zoë", "0:35");
    }
  }

  public static final class Office {
    private Office() {}

    public static void print(Path file) {
      Printout week =
          new Printout(
              Timelines.frame(Timelines.office(), days("03-04", "03-10")),
              "",
              DisplayText::hoursAndMinutes);
      Export.PDF.write(
          progress -> week.pages(), file, new Guard(List.of(), Optional.empty()), Progress.NONE);
    }
  }
}
