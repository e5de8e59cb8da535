package org.shiftlens.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.timeline.TimelineLink;

/** What the user is looking at, so that any view can lead the others there. */
public final class Focus {
  public static final String RESULT_PAGE = "result";
  public static final String SCHEDULE_PAGE = "week";
  public static final String REVIEW_PAGE = "review";
  public static final String PEOPLE_PAGE = "people";
  public static final String PROBLEMS_PAGE = "problems";

  /** The form in view. */
  public interface Settings {
    /** Whether it has a field for the setting, if perhaps in a folded part. */
    boolean has(Setting setting);

    /** Unfolds that field, scrolls to it and gives it the keyboard. */
    void reveal(Setting setting);

    /** Whether the keyboard is in one of its controls. */
    boolean isInUse();
  }

  private boolean welcoming = true;
  private @Nullable Settings settings;
  private final BooleanProperty timelineWanted = new SimpleBooleanProperty(true);
  private final List<Consumer<String>> pageTurners = new ArrayList<>();
  private final List<Consumer<Slot>> editors = new ArrayList<>();
  private final List<IntConsumer> correctors = new ArrayList<>();
  private final List<Consumer<List<String>>> personPages = new ArrayList<>();
  private final IntegerProperty row = new SimpleIntegerProperty(-1);
  private final List<Consumer<TimelineLink.Spot>> revealers = new ArrayList<>();

  /**
   * The selected row of the result, or -1. Setting it selects it in the grid and on the timeline.
   */
  public IntegerProperty rowProperty() {
    return row;
  }

  /** Brings the timeline into view and zooms it to the spot. */
  public void reveal(TimelineLink.Spot spot) {
    revealers.forEach(revealer -> revealer.accept(spot));
  }

  public BooleanProperty timelineWantedProperty() {
    return timelineWanted;
  }

  /** Shows the tab of that id, if the active analysis has one. */
  public void showPage(String id) {
    List.copyOf(pageTurners).forEach(turner -> turner.accept(id));
  }

  /** Shows the schedule page, and has it edit a table or offer to create it. */
  public void edit(Slot slot) {
    showPage(SCHEDULE_PAGE);
    List.copyOf(editors).forEach(editor -> editor.accept(slot));
  }

  /** Shows the review at a counted day of the attendance result; for -1, with an empty form. */
  public void correct(int dayRow) {
    showPage(REVIEW_PAGE);
    List.copyOf(correctors).forEach(corrector -> corrector.accept(dayRow));
  }

  /** Shows the page of the person whom these cells name. */
  public void showPerson(List<String> key) {
    showPage(PEOPLE_PAGE);
    List.copyOf(personPages).forEach(page -> page.accept(key));
  }

  /** Empty until a form is built. */
  public Optional<Settings> settings() {
    return Optional.ofNullable(settings);
  }

  /** Whether the welcome view shows, so that no analysis is chosen yet. */
  public boolean isWelcoming() {
    return welcoming;
  }

  public void setWelcoming(boolean welcoming) {
    this.welcoming = welcoming;
  }

  public void setSettings(Settings inView) {
    settings = inView;
  }

  public void onPage(Consumer<String> turner) {
    pageTurners.add(turner);
  }

  public void onCorrect(IntConsumer corrector) {
    correctors.add(corrector);
  }

  public void onPerson(Consumer<List<String>> page) {
    personPages.add(page);
  }

  public void onEdit(Consumer<Slot> editor) {
    editors.add(editor);
  }

  public void onReveal(Consumer<TimelineLink.Spot> revealer) {
    revealers.add(revealer);
  }
}
