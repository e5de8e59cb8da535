package org.shiftlens.io.read.excel;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackageRelationshipTypes;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** An xlsx workbook, strict or not. POI finds its parts, and they are read as streams. */
final class XlsxBook implements Book {
  private static final String SPREADSHEET_PART =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.";

  private final OPCPackage parts;
  private final PackagePart main;
  private final Map<Tab, String> relations = new LinkedHashMap<>();
  private final List<String> sharedStrings = new ArrayList<>();
  private final List<NumberStyle> styles = new ArrayList<>();
  private boolean from1904;

  XlsxBook(OPCPackage parts) throws IOException {
    this.parts = parts;
    main = mainPartOf(parts);
    try (InputStream workbook = main.getInputStream()) {
      readWorkbook(new Xml(workbook));
      for (PackagePart part : parts.getPartsByContentType(SPREADSHEET_PART + "styles+xml")) {
        try (InputStream in = part.getInputStream()) {
          readStyles(new Xml(in));
        }
      }
      for (PackagePart part : parts.getPartsByContentType(SPREADSHEET_PART + "sharedStrings+xml")) {
        try (InputStream in = part.getInputStream()) {
          readSharedStrings(new Xml(in));
        }
      }
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    if (relations.isEmpty()) {
      throw new IOException("The package is no workbook");
    }
  }

  @Override
  public List<Tab> tabs() {
    return List.copyOf(relations.keySet());
  }

  @Override
  public Cursor open(Tab tab) throws IOException {
    try {
      PackageRelationship relation = main.getRelationship(relations.get(tab));
      if (relation == null) {
        throw new IOException("A sheet has no part");
      }
      return new XlsxCursor(main.getRelatedPart(relation).getInputStream(), this);
    } catch (InvalidFormatException | XMLStreamException | IllegalArgumentException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() {
    parts.revert();
  }

  String sharedString(int index) {
    return sharedStrings.get(index);
  }

  /** The text of a number in the given cell style. */
  String number(String stored, int style) {
    return style(style).text(stored, from1904);
  }

  NumberStyle style(int index) {
    return index < styles.size() ? styles.get(index) : NumberStyle.GENERAL;
  }

  private static PackagePart mainPartOf(OPCPackage parts) throws IOException {
    return Stream.of(
            PackageRelationshipTypes.CORE_DOCUMENT, PackageRelationshipTypes.STRICT_CORE_DOCUMENT)
        .flatMap(type -> parts.getPartsByRelationshipType(type).stream())
        .findFirst()
        .orElseThrow(() -> new IOException("The package is no workbook"));
  }

  private void readWorkbook(Xml xml) throws XMLStreamException {
    for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
      if (name.equals("workbookPr")) {
        from1904 |= Set.of("1", "true").contains(xml.attribute("date1904"));
      } else if (name.equals("sheet") && !xml.attribute("id").isEmpty()) {
        boolean visible = Set.of("", "visible").contains(xml.attribute("state"));
        relations.put(new Tab(Xml.unescape(xml.attribute("name")), visible), xml.attribute("id"));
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
