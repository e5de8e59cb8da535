package org.shiftlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.export.Export;
import org.shiftlens.io.write.AtomicFile;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.ui.projects.Preferences;

class ArchitectureTest {
  private static final String ROOT = "org.shiftlens.";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.shiftlens");

  /** From the top down. Packages of one layer do not use each other. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("Main", "package-info"),
          List.of("ui", "cli"),
          List.of("export", "scheduleedit", "peopleedit"),
          List.of("sheets"),
          List.of("project"),
          List.of("roster"),
          List.of("compare", "join", "timeliness", "attendance"),
          List.of("analysis", "guess"),
          List.of("timeline", "records"),
          List.of("io", "schedule"),
          List.of("settings", "query", "drawing"),
          List.of("table"),
          List.of("time"),
          List.of("work"),
          List.of("text"));

  @Test
  void aPackageUsesOnlyThoseBelowIt() {
    List<String> upward =
        CLASSES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> use.getTargetClass().getBaseComponentType().getName().startsWith(ROOT))
            .filter(use -> !partOf(use.getOriginClass()).equals(partOf(use.getTargetClass())))
            .filter(use -> layerOf(use.getTargetClass()) <= layerOf(use.getOriginClass()))
            .map(use -> use.getDescription())
            .toList();
    assertThat(upward).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ui.(*)..", "ui.schedule.(*)", "timeline.(*)"})
  void featuresFormNoCycle(String features) {
    slices().matching(ROOT + features).should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void javaFxAppearsOnlyInTheWindow() {
    onlyIn("ui", "javafx..", "org.controlsfx..");
  }

  @Test
  void fileLibrariesAppearOnlyInIo() {
    onlyIn("io", "org.apache.poi..", "com.opencsv..", "org.apache.pdfbox..", "org.jsoup..");
  }

  @Test
  void onlyTheListOfExportsWritesOne() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Export.class)
        .should()
        .accessTargetWhere(
            DescribedPredicate.describe(
                "it writes an export",
                access ->
                    access
                        .getTarget()
                        .getFullName()
                        .matches(".*\\.(Exporter\\.write|PdfWriter\\.write\\w*)\\(.*")))
        .check(CLASSES);
  }

  @Test
  void nothingElseWritesAFileOfTheUsers() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "io..")
        .and()
        .doNotBelongToAnyOf(ProjectFile.class, Preferences.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(AtomicFile.class)
        .check(CLASSES);
  }

  @Test
  void nothingOpensAConnection() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*Connection)")
        .check(CLASSES);
  }

  private static void onlyIn(String part, String... libraries) {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + part + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(libraries)
        .check(CLASSES);
  }

  /** The outermost package below the root, or the name of a class that lies in the root itself. */
  private static String partOf(JavaClass type) {
    return type.getBaseComponentType()
        .getName()
        .substring(ROOT.length())
        .replaceFirst("[.$].*", "");
  }

  private static int layerOf(JavaClass type) {
    return IntStream.range(0, LAYERS.size())
        .filter(layer -> LAYERS.get(layer).contains(partOf(type)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(type.getName() + " is in no layer"));
  }
}
