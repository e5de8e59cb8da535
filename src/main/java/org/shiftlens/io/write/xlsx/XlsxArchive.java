package org.shiftlens.io.write.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The zip file of a workbook, with the lists by which a program finds its parts. */
final class XlsxArchive extends ZipOutputStream {
  /** A file in the folder {@code xl}. Its kind ends the names of its content type and relation. */
  record Part(String id, String path, String kind) {}

  static final String RELATIONS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  static final Part WORKBOOK = new Part("workbook", "workbook.xml", "sheet.main");
  static final Part STYLES = new Part("styles", "styles.xml", "styles");

  private static final String PACKAGE = "http://schemas.openxmlformats.org/package/2006";
  private static final String SPREADSHEET =
      "application/vnd.openxmlformats-officedocument.spreadsheetml";

  /** Workbook, styles and each of the sheets are still to be added. */
  XlsxArchive(OutputStream out, int sheetCount) throws IOException {
    super(out);
    buf = new byte[1 << 16];
    setLevel(Deflater.BEST_SPEED);
    List<Part> parts = new ArrayList<>(List.of(STYLES));
    IntStream.range(0, sheetCount).mapToObj(XlsxArchive::sheet).forEach(parts::add);
    StringBuilder types = new StringBuilder(typeOf(WORKBOOK));
    StringBuilder relations = new StringBuilder();
    for (Part part : parts) {
      types.append(typeOf(part));
      relations.append(relation(part.id(), RELATIONS + "/" + part.kind(), part.path()));
    }
    add(
        "[Content_Types].xml",
        XlsxText.xml(
            """
        <Types xmlns='%s/content-types'>
          <Default Extension='rels' ContentType='%2$s.relationships+xml'/>
          <Default Extension='xml' ContentType='application/xml'/>
          <Override PartName='/docProps/core.xml' ContentType='%2$s.core-properties+xml'/>%3$s
        </Types>""",
            PACKAGE, "application/vnd.openxmlformats-package", types));
    addRelations(
        "_rels/.rels",
        relation(WORKBOOK.id(), RELATIONS + "/officeDocument", "xl/" + WORKBOOK.path())
            + relation(
                "core", PACKAGE + "/relationships/metadata/core-properties", "docProps/core.xml"));
    addRelations("xl/_rels/workbook.xml.rels", relations.toString());
    add(
        "docProps/core.xml",
        XlsxText.xml(
            """
        <cp:coreProperties xmlns:cp='%s/metadata/core-properties'
            xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:dcterms='http://purl.org/dc/terms/'
            xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'>
          <dc:creator>Shiftlens</dc:creator>
          <dcterms:created xsi:type='dcterms:W3CDTF'>%s</dcterms:created>
        </cp:coreProperties>""",
            PACKAGE, Instant.now().truncatedTo(ChronoUnit.SECONDS)));
  }

  static Part sheet(int index) {
    return new Part("rId" + (index + 1), "worksheets/sheet" + (index + 1) + ".xml", "worksheet");
  }

  /** What is written from now on is this part. */
  void start(Part part) throws IOException {
    add(part, "");
  }

  void add(Part part, String xml) throws IOException {
    add("xl/" + part.path(), xml);
  }

  private void add(String path, String xml) throws IOException {
    putNextEntry(new ZipEntry(path));
    String declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
    write((declaration + xml).getBytes(StandardCharsets.UTF_8));
  }

  private void addRelations(String path, String relations) throws IOException {
    add(
        path,
        XlsxText.xml(
            "<Relationships xmlns='%s/relationships'>%s</Relationships>", PACKAGE, relations));
  }

  private static String relation(String id, String type, String target) {
    return XlsxText.xml("<Relationship Id='%s' Type='%s' Target='%s'/>", id, type, target);
  }

  private static String typeOf(Part part) {
    return XlsxText.xml(
        "<Override PartName='/xl/%s' ContentType='%s.%s+xml'/>",
        part.path(), SPREADSHEET, part.kind());
  }
}
