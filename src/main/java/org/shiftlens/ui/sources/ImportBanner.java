package org.shiftlens.ui.sources;

import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;

/**
 * What stands in the way of using a table. A month is chosen, or a layout accepted, right beside
 * the question.
 */
final class ImportBanner extends HBox {
  private static final Texts TEXTS = Texts.of(ImportBanner.class);

  private final ImportTrial trial;
  private final Label message = Controls.paragraph("");
  private final MonthField month;
  private final Button accept;
  private final HBox givenMonth = new HBox();

  ImportBanner(ImportTrial trial) {
    this.trial = trial;
    month = new MonthField(given -> trial.change(chosen -> chosen.withMonth(given)));
    accept =
        Controls.button(
            "import-accept",
            TEXTS.get("import.accept"),
            null,
            () -> trial.change(ImportChoices::accepting));

    message.setId("import-message");
    getStyleClass().addAll("banner", "import-banner");
    Controls.shownWhen(this, message.textProperty().isNotEmpty());
    Controls.shownWhen(givenMonth, Bindings.isNotEmpty(givenMonth.getChildren()));
  }

  /** Where the month can be changed once it is given. */
  Node givenMonth() {
    return givenMonth;
  }

  void update() {
    boolean asked = trial.imported().asks(Imported.Topic.MONTH);
    YearMonth given = trial.chosen().month();
    Optional<Node> focused = Controls.focusedIn(month);
    message.setText(trial.obstacle());
    Controls.showOnly(
        this,
        asked
            ? List.of(message, month)
            : trial.imported().asks(Imported.Topic.LAYOUT)
                ? List.of(message, accept)
                : List.of(message));
    if (asked || given == null) {
      givenMonth.getChildren().clear();
    } else {
      month.show(given);
      if (givenMonth.getChildren().isEmpty()) {
        givenMonth.getChildren().add(ImportFields.captioned(TEXTS.get("import.month"), month));
      }
    }
    focused.ifPresent(Node::requestFocus);
  }
}
