package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Value;

/** What every declared setting promises. */
class DeclarationsTest {
  @ParameterizedTest
  @EnumSource
  void eachHasItsPlaceInTheProjectAndAnOptionOfItsOwn(AnalysisKind kind) {
    Project project = Project.empty().withActive(kind);
    List<Declared> settings = project.analysis().settings();
    assertThat(settings)
        .allMatch(
            setting ->
                setting.declaration().lens().reaches(project)
                    && setting.declaration().lens().reaches(project.analysis().root()));
    assertThat(
            settings.stream()
                .filter(setting -> !setting.declaration().isWindowOnly())
                .map(Declared::option))
        .doesNotContainNull()
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void aColumnThatIsSetIsReadBackAndSurvivesTheFile(AnalysisKind kind, @TempDir Path folder) {
    Project start = Project.empty().withActive(kind).withRecords(RecordColumns.NONE.asLog());
    for (Declared setting : start.analysis().settings()) {
      if (setting.declaration().value() instanceof Value.OfColumns) {
        Path file = folder.resolve("set.shiftlens");
        ProjectFile.save(set(setting.declaration(), start), file);
        assertThat(setting.declaration().spell(ProjectFile.open(file)))
            .as(setting.name())
            .isEqualTo("Some header");
      }
    }
  }

  private static <T> Project set(Declaration<T> declaration, Project project) {
    return declaration.lens().with(project, declaration.value().parse(List.of("Some header")));
  }
}
