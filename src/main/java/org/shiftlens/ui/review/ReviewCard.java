package org.shiftlens.ui.review;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.review.OpenFinding;
import org.shiftlens.attendance.review.Review;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;

/** The finding in hand with its day and its fixes, or the form for any other correction. */
final class ReviewCard extends VBox {
  private static final Texts TEXTS = Texts.of(ReviewCard.class);

  private final ReviewModel model;
  private final Services services;
  private final Label title = Controls.label("", Styles.TITLE_4);
  private final Label finding = Controls.label("", "finding-chip");
  private final Label measured = Controls.label("", Styles.TEXT_MUTED);
  private final DayPicture picture;
  private final FixPanel fixes;
  private final CorrectionForm form;
  private final BooleanProperty typing = new SimpleBooleanProperty();
  private final BooleanProperty hasFinding = new SimpleBooleanProperty();

  /** {@code done} takes the keyboard back. */
  ReviewCard(ReviewModel model, Services services, Runnable done) {
    this.model = model;
    this.services = services;
    picture = new DayPicture(services);
    picture.managedProperty().bind(picture.visibleProperty());
    fixes = new FixPanel(model, done, () -> model.review().ifPresent(this::openForm));
    form =
        new CorrectionForm(
            this::showDay,
            correction -> model.add(List.of(correction)),
            () -> {
              closeForm();
              done.run();
            });
    title.setId("review-title");
    finding.setId("review-finding");
    finding.setMinWidth(USE_PREF_SIZE);
    measured.setId("review-measured");
    BooleanBinding fixing = typing.not().and(hasFinding);
    HBox heading = Controls.row(10, title, Controls.shownWhen(finding, fixing), measured);
    getStyleClass().add("review-card");
    getChildren()
        .addAll(
            heading, picture, Controls.shownWhen(fixes, fixing), Controls.shownWhen(form, typing));
    model.observe(this::show);
  }

  /** Starts from a counted day, or from nothing if the row is negative. */
  void openForm(int dayRow) {
    model
        .review()
        .ifPresent(
            review -> {
              typing.set(true);
              title.setText(TEXTS.get("correct.title"));
              measured.setText("");
              picture.setVisible(false);
              form.open(review.queue().days(), dayRow);
            });
  }

  private void openForm(Review review) {
    openForm(review.current().map(open -> open.rowIn(review.queue().days())).orElse(-1));
  }

  void closeForm() {
    typing.set(false);
    show();
  }

  void type(String character) {
    if (fixes.isVisible()) {
      fixes.type(character);
    }
  }

  private void show() {
    Review review = model.review().orElse(null);
    if (review == null || typing.get()) {
      return;
    }
    OpenFinding open = review.current().orElse(null);
    hasFinding.set(open != null);
    if (open == null) {
      String state = review.queue().total() == 0 ? "settled" : "noMatch";
      title.setText(TEXTS.get(state));
      measured.setText(TEXTS.get(state + ".detail", review.queue().total()));
      picture.setVisible(false);
      return;
    }
    DayRows days = review.queue().days();
    long amount = days.amount(open.finding(), open.rowIn(days));
    String measure = Texts.of(Listings.class).of(open.finding(), "hours");
    showDay(open.person(), open.day());
    boolean several = review.chosenCount() > 1;
    finding.setText(several ? TEXTS.get("chosen", review.chosenCount()) : open.finding().label());
    finding.pseudoClassStateChanged(Styles.STATE_ACCENT, several);
    measured.setText(
        several
            ? TEXTS.get("chosen.detail")
            : amount == Millis.NONE ? measure : measure + ": " + services.hours(amount));
    fixes.show(review);
  }

  private void showDay(int person, int day) {
    model
        .review()
        .filter(review -> person < review.queue().days().people().count())
        .ifPresent(
            review -> {
              title.setText(
                  review.queue().days().people().name(person) + " · " + DayStory.date(day));
              picture.setVisible(true);
              picture.show(review.queue().listings(), person, day);
            });
  }
}
