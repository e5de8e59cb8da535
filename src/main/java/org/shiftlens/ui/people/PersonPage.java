package org.shiftlens.ui.people;

import atlantafx.base.theme.Styles;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.report.Statement;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.review.ReviewPage;
import org.shiftlens.ui.support.Chooser;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** One person's month beside their accounts. */
final class PersonPage extends StackPane {
  private static final Texts TEXTS = Texts.of(PersonPage.class);

  /**
   * What the clerk has chosen; read in the background. It names the person, whose number may
   * change.
   */
  private record Wish(List<String> person, @Nullable YearMonth month) {}

  private record Shown(Listings listings, int person, Optional<Statement> statement, Table days) {}

  private final Chooser<Integer> person =
      new Chooser<>("person-chooser", TEXTS.get("person.name"), this::nameOf);
  private final Chooser<YearMonth> month =
      new Chooser<>("person-month", TEXTS.get("person.month"), DisplayText::month);
  private final Label department = Controls.label("", Styles.TEXT_MUTED);
  private final GridView grid;
  private final AccountPanel accounts;
  private final Follower<Shown> follower;
  private volatile Wish wish = new Wish(List.of(), null);
  private @Nullable Shown shown;

  PersonPage(Workspace workspace) {
    grid = new GridView(workspace.services(), "person-grid", TEXTS.get("person.days"));
    grid.setEmptyText(TEXTS.get("person.noDays"));
    grid.leading()
        .add(
            ReviewPage.button(
                workspace,
                "correct-person",
                grid.currentRowProperty(),
                (outcome, row) ->
                    shown == null || !shown.listings().equals(outcome.listings())
                        ? -1
                        : shown.statement().map(statement -> statement.dayRows()[row]).orElse(-1)));
    accounts = new AccountPanel(workspace.services());
    ScrollPane side = Controls.scroller(accounts);

    side.getStyleClass().add("account-side");
    person.setPrefWidth(230);
    person.onChoice(any -> takeChoice());
    month.onChoice(any -> takeChoice());
    follower =
        new Follower<>(
            workspace,
            new BorderPane(grid, null, side, null, null),
            (outcome, progress) -> read(outcome.listings()),
            this::show);
    getChildren().add(follower);
  }

  /** For the bar above the page. */
  Node choosers() {
    HBox bar =
        new HBox(
            4,
            department,
            stepper("previous", Feather.CHEVRON_LEFT, -1),
            person,
            stepper("next", Feather.CHEVRON_RIGHT, 1),
            month);
    bar.setAlignment(Pos.CENTER_RIGHT);
    return bar;
  }

  /** Takes the cells that name the person. */
  void showPerson(List<String> key) {
    choose(new Wish(key, wish.month()));
  }

  private void takeChoice() {
    if (shown != null && person.getValue() != null) {
      choose(new Wish(shown.listings().days().people().key(person.getValue()), month.getValue()));
    }
  }

  private void choose(Wish chosen) {
    wish = chosen;
    follower.follow();
  }

  private Button stepper(String key, Ikon icon, int way) {
    return Controls.iconButton(
        "person-" + key,
        TEXTS.get("person." + key),
        icon,
        () -> {
          if (!person.getItems().isEmpty()) {
            person
                .getSelectionModel()
                .select(
                    Math.floorMod(
                        person.getSelectionModel().getSelectedIndex() + way,
                        person.getItems().size()));
          }
        });
  }

  private Shown read(Listings listings) {
    Wish chosen = wish;
    People people = listings.days().people();
    int named =
        chosen.person().size() == people.headers().size() ? people.find(chosen.person()) : -1;
    int number =
        IntStream.of(listings.people()).anyMatch(each -> each == named)
            ? named
            : IntStream.of(listings.people()).findFirst().orElse(-1);
    Optional<Statement> statement =
        number < 0 ? Optional.empty() : Statement.of(listings, number, chosen.month());
    return new Shown(
        listings, number, statement, statement.map(Statement::table).orElse(GridModel.NO_ROWS));
  }

  private void show(Optional<Shown> next) {

    boolean samePeople =
        shown != null
            && next.isPresent()
            && shown.listings().days().people().equals(next.get().listings().days().people())
            && Arrays.equals(shown.listings().people(), next.get().listings().people());
    shown = next.orElse(null);
    Statement statement = next.flatMap(Shown::statement).orElse(null);
    if (!samePeople) {
      // The same numbers may now have other names.
      person.offer(List.of(), null);
    }
    person.offer(
        next.stream().flatMapToInt(own -> IntStream.of(own.listings().people())).boxed().toList(),
        next.map(Shown::person).filter(number -> number >= 0).orElse(null));
    month.offer(
        statement == null ? List.of() : statement.months(),
        statement == null ? null : statement.month());
    department.setText(
        next.filter(own -> own.person() >= 0)
            .map(
                own ->
                    own.listings()
                        .departments()
                        .name(own.listings().departments().of(own.person())))
            .orElse(""));

    accounts.show(statement);
    next.ifPresent(
        own -> {
          int[] rows = statement == null ? new int[0] : statement.dayRows();
          grid.show(
              own.days(),
              new RowMarks.Shades(row -> Mark.of(own.listings().days(), rows[row]).shade()),
              List.of());
        });
  }

  private String nameOf(int number) {
    return shown == null || number >= shown.listings().days().people().count()
        ? ""
        : shown.listings().days().people().name(number);
  }
}
