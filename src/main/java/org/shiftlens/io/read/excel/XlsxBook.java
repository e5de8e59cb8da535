package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** An xlsx workbook, strict or not, whose parts are read as streams. */
final class XlsxBook implements Book {
  /**
   * A part that another refers to. Its kind is the end of its type, which strict workbooks share.
   */
  private record Link(String kind, String part) {}

  private interface PartReader {
    void read(Xml xml) throws XMLStreamException;
  }

  private final Archive archive;
  private final Map<String, Link> linksById;
  private final List<Tab> tabs = new ArrayList<>();
  private final Map<String, Link> linksByTab = new HashMap<>();
  private final List<String> sharedStrings = new ArrayList<>();
  private final List<NumberStyle> styles = new ArrayList<>();

  private boolean from1904;

  XlsxBook(Archive archive) throws IOException {
    this.archive = archive;
    String main =
        find(linksOf(""), "officeDocument")
            .orElseThrow(() -> new IOException("The package is no workbook"));
    linksById = linksOf(main);
    read(main, this::readWorkbook);
    readLinked("styles", this::readStyles);
    readLinked("sharedStrings", this::readSharedStrings);
    if (tabs.isEmpty()) {
      throw new IOException("The package is no workbook");
    }
  }

  @Override
  public List<Tab> tabs() {
    return List.copyOf(tabs);
  }

  @Override
  public Cursor open(Tab tab) throws IOException {
    Link link = linksByTab.get(tab.name());
    if (link == null) {
      throw new IOException("A sheet has no part");
    }
    return new PiecewiseCursor(archive.open(link.part()), this);
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }

  String sharedString(int index) {
    return sharedStrings.get(index);
  }

  boolean countsFrom1904() {
    return from1904;
  }

  NumberStyle style(int index) {
    return index < styles.size() ? styles.get(index) : NumberStyle.GENERAL;
  }

  /** By id. The empty name stands for the whole package. */
  private Map<String, Link> linksOf(String part) throws IOException {
    String folder = FilenameUtils.getPath(part);
    Map<String, Link> links = new LinkedHashMap<>();
    read(
        folder + "_rels/" + FilenameUtils.getName(part) + ".rels",
        xml -> {
          for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
            String type = xml.attribute("Type");
            String target = xml.attribute("Target").replace('\\', '/');
            String path = target.startsWith("/") ? target : "/" + folder + target;
            links.put(
                xml.attribute("Id"),
                new Link(
                    type.substring(type.lastIndexOf('/') + 1),
                    String.valueOf(FilenameUtils.normalize(path, true))));
          }
        });
    return links;
  }

  private static Optional<String> find(Map<String, Link> links, String kind) {
    return links.values().stream()
        .filter(link -> link.kind().equals(kind))
        .map(Link::part)
        .findFirst();
  }

  /** Some programs leave out the link to such a part, or the part that they link to. */
  private void readLinked(String kind, PartReader reader) throws IOException {
    String part = find(linksById, kind).filter(archive::has).orElse("xl/" + kind + ".xml");
    if (archive.has(part)) {
      read(part, reader);
    }
  }

  private void read(String part, PartReader reader) throws IOException {
    try (InputStream in = archive.open(part)) {
      reader.read(new Xml(in));
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private void readWorkbook(Xml xml) throws XMLStreamException {
    for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
      if (name.equals("workbookPr")) {
        from1904 |= Set.of("1", "true").contains(xml.attribute("date1904"));
      } else if (name.equals("sheet") && !xml.attribute("id").isEmpty()) {
        boolean visible = Set.of("", "visible").contains(xml.attribute("state"));
        Tab tab = new Tab(Xml.unescape(xml.attribute("name")), visible);
        tabs.add(tab);
        linksByTab.put(tab.name(), linksById.get(xml.attribute("id")));
      }
    }
  }

  private void readStyles(Xml xml) throws XMLStreamException {
    Map<Integer, NumberStyle> formats = new HashMap<>();
    String name = xml.nextElement();
    for (; name != null && !name.equals("cellXfs"); name = xml.nextElement()) {
      if (name.equals("numFmt")) {
        formats.put(formatId(xml), NumberStyle.of(formatId(xml), xml.attribute("formatCode")));
      }
    }
    while (name != null) {
      if (name.equals("xf")) {
        styles.add(
            formats.computeIfAbsent(
                formatId(xml), id -> NumberStyle.of(id, BuiltinFormats.getBuiltinFormat(id))));
      }
      name = xml.nextElementIn("cellXfs");
    }
  }

  private static int formatId(Xml xml) {
    String id = xml.attribute("numFmtId");
    return id.isEmpty() ? 0 : Integer.parseInt(id);
  }

  private void readSharedStrings(Xml xml) throws XMLStreamException {
    for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
      if (name.equals("si")) {
        sharedStrings.add(xml.richText());
      }
    }
  }
}
