package org.shiftlens.io.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.io.read.calendar.CalendarEvents;
import org.shiftlens.io.read.calendar.CalendarRows;
import org.shiftlens.io.read.columns.Import;
import org.shiftlens.io.read.csv.CsvRows;
import org.shiftlens.io.read.csv.LineChunks;
import org.shiftlens.io.read.csv.TextEncoding;
import org.shiftlens.io.read.excel.OpenBook;
import org.shiftlens.io.read.excel.SheetRows;
import org.shiftlens.table.Place;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * A file, opened by the reader that its first bytes call for.
 *
 * @param oneOfSeveral whether other files share the choices, so that its only sheet may have
 *     another name than the chosen one
 */
record FileSource(Path file, ImportChoices choices, OpenBook books, boolean oneOfSeveral)
    implements Import.Source {
  private static final Texts TEXTS = Texts.of(FileSource.class);

  // POI's FileMagic knows these too, but would load POI for every text file.
  private static final String ZIP = "PK\u0003\u0004";
  private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";
  private static final Pattern CALENDAR = Pattern.compile("(?i)\\W*BEGIN:VCALENDAR");

  /** A tag before anything that looks like a separated field. */
  private static final Pattern WEB_PAGE =
      Pattern.compile(
          "(?i)[^\\w<\",;]*+[^<\",;\\t\\n]*+<(!--|\\?xml|(!doctype|html|head|meta|title|link|style|script|body|table|div|span|center|font|form|h[1-6]|br|p|b)[\\s/>])");

  @Override
  public String name() {
    return Importer.nameOf(file);
  }

  @Override
  public Rows open() throws IOException {
    String start = start();
    if (start.startsWith(ZIP) || start.startsWith(COMPOUND_FILE)) {
      return new SheetRows(
          books.of(file, start.startsWith(ZIP)), name(), choices.sheet(), oneOfSeveral);
    }
    if (CALENDAR.matcher(start.replace("\0", "")).lookingAt()) {
      byte[] bytes = CalendarEvents.withWholeCharacters(Files.readAllBytes(file));
      Charset charset = charsetOf(new ByteArrayInputStream(bytes));
      return CalendarRows.of(Place.ofCalendar(name()), new String(bytes, charset), charset);
    }
    Place place = new Place(name(), "", 0);
    if (start.indexOf('<') >= 0 && WEB_PAGE.matcher(start.replace("\0", "")).lookingAt()) {
      return new SheetRows(
          books.ofPage(file, charsetOf(stream()), choices.encoding() != null),
          name(),
          choices.sheet(),
          oneOfSeveral);
    }
    InputStream in = stream();
    try {
      return new CsvRows(
          place,
          choices.encoding() == null && StandardCharsets.US_ASCII.newEncoder().canEncode(start)
              ? new LineChunks(name(), in, this::charsetFrom, Files.size(file))
              : new LineChunks(name(), in, charsetFrom(0), Files.size(file)),
          true,
          choices.separator());
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
  }

  private InputStream stream() throws IOException {
    return Disk.patiently(file, () -> Files.newInputStream(file));
  }

  private Charset charsetFrom(long position) throws IOException {
    try (InputStream in = stream()) {
      in.skipNBytes(position);
      return charsetOf(in);
    }
  }

  /** Closes the stream. */
  private Charset charsetOf(InputStream in) throws IOException {
    String chosen = choices.encoding();
    try (in) {
      return chosen == null ? TextEncoding.of(in) : Charset.forName(chosen);
    } catch (IllegalArgumentException e) {
      throw new Refusal(TEXTS.get("unknownEncoding", name(), String.valueOf(chosen)), e);
    }
  }

  /** The first bytes, one character each. */
  private String start() throws IOException {
    if (Disk.isDevice(file) || Files.isDirectory(file)) {
      throw new Refusal(TEXTS.get("notAFile", name()));
    }
    if (Files.size(file) > Limits.FILE_BYTES) {
      throw new Refusal(TEXTS.get("fileTooLarge", name(), Limits.FILE_BYTES >> 30));
    }
    try (InputStream in = stream()) {
      return new String(in.readNBytes(512), StandardCharsets.ISO_8859_1);
    }
  }

  @Override
  public Import.Source sheet(String name) {
    return new FileSource(file, choices.withSheet(name), books, false);
  }
}
