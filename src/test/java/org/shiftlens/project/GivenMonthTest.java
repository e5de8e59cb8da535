package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.settings.Slot;

class GivenMonthTest {
  private static final YearMonth MAY = YearMonth.of(2026, 5);

  @TempDir Path folder;

  @Test
  void aSavedMonthHoldsUntilTheFileHasOtherContent() throws IOException {
    Path file = Files.writeString(folder.resolve("hours.csv"), "Name;1;2\nAda;8;8\n");
    Source given =
        GivenMonth.tied(new Source.OnDisk(List.of(file), ImportChoices.AUTOMATIC.withMonth(MAY)));
    Path project = folder.resolve("hours.shiftlens");
    ProjectFile.save(Project.empty().withSource(Slot.INPUT, given), project);
    Source saved = Objects.requireNonNull(ProjectFile.open(project).sources().get(Slot.INPUT));
    assertThat(GivenMonth.checked(saved).choices().month()).isEqualTo(MAY);

    Files.writeString(file, "Name;1;2\nAda;8;7\n");
    assertThat(GivenMonth.checked(saved).choices().month()).isNull();
  }
}
