package org.shiftlens.ui.form;

import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SearchableComboBox;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectField;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** A column of fields. Each shows a setting of the project, and edits it when the user does. */
public final class Form extends VBox {
  private static final Texts TEXTS = Texts.of(Form.class);

  private final Workspace workspace;
  private final Function<Slot, Node> tableChooser;
  private final Runnable unfold;

  /** The fields of the whole form, of which this may be a folded part, and how each is unfolded. */
  private final Map<Field, Runnable> fields;

  /** Takes the maker of the control that chooses a slot's table. */
  public Form(Workspace workspace, Function<Slot, Node> tableChooser) {
    this(workspace, tableChooser, () -> {}, new LinkedHashMap<>());
  }

  private Form(
      Workspace workspace,
      Function<Slot, Node> tableChooser,
      Runnable unfold,
      Map<Field, Runnable> fields) {
    this.fields = fields;
    this.workspace = workspace;
    this.tableChooser = tableChooser;
    this.unfold = unfold;
    getStyleClass().add("form");
  }

  public Workspace workspace() {
    return workspace;
  }

  public void section(String title) {
    getChildren().add(Controls.label(title, "section-title"));
  }

  /**
   * A part that stays folded until the user opens it, it is in use, or something in it is wrong.
   */
  public Form folded(String id, String title, Predicate<Project> inUse) {
    TitledPane pane = new TitledPane(title, null);
    pane.setId(id);
    pane.setAnimated(false);
    pane.setExpanded(false);
    pane.getStyleClass().add("fold");
    Form inner =
        new Form(
            workspace,
            tableChooser,
            () -> {
              pane.setExpanded(true);
              unfold.run();
            },
            fields);
    // Fields are styled only once they are in the scene, which takes time.
    pane.expandedProperty().addListener((property, was, expanded) -> pane.setContent(inner));
    BooleanProperty used = new SimpleBooleanProperty();
    used.addListener((property, was, is) -> pane.setExpanded(pane.isExpanded() || is));
    observe(project -> used.set(inUse.test(project)));
    getChildren().add(pane);
    return inner;
  }

  /** A part for rare needs, whose being in use does not unfold it. */
  public Form folded(String id, String title) {
    return folded(id, title, project -> false);
  }

  /** Runs now, and after each change of the project, of a table or of what a run found. */
  public void observe(Consumer<Project> observer) {
    workspace.observe(() -> observer.accept(workspace.project().get()));
  }

  /** Whether the form has a field for the setting, if perhaps in a folded part. */
  public boolean shows(Setting setting) {
    return fieldOf(setting).isPresent();
  }

  /** Unfolds the parts around a setting's field, and gives the field. */
  public Optional<Field> unfoldTo(Setting setting) {
    Optional<Field> field = fieldOf(setting);
    field.map(fields::get).ifPresent(Runnable::run);
    return field;
  }

  private Optional<Field> fieldOf(Setting setting) {
    return fields.keySet().stream()
        .filter(field -> field.isVisible() && field.setting().equals(setting))
        .findFirst();
  }

  /** A field around a control that the caller keeps in step with the project. */
  public Field custom(Setting setting, Node control) {
    Field field = new Field(setting, control, workspace);
    field
        .issueProperty()
        .addListener(
            (property, old, issue) -> {
              // A question is asked in place of the result, which leads here if need be.
              if (!issue.isEmpty() && workspace.results().state().question().isEmpty()) {
                unfold.run();
              }
            });
    fields.put(field, unfold);
    getChildren().add(field);
    return field;
  }

  public Field table(Slot slot) {
    return custom(slot, tableChooser.apply(slot));
  }

  /** The chooser of a table, above the fields of its usual columns, which show once it is there. */
  public void tableWithColumns(Slot slot) {
    table(slot);
    if (slot == Slot.ROSTER) {
      table(Slot.SHIFTS);
    }
    add(slot);
    DeclaredFields.in(slot)
        .forEach(
            setting -> field(setting).shownWhen(project -> project.sources().containsKey(slot)));
  }

  /** The fields of all settings that are declared to be in a place. */
  public void add(Section section) {
    add(section, Map.of());
  }

  /** The same, where some settings have editors of their own, which add their fields. */
  public void add(Section section, Map<Declared, Supplier<Field>> own) {
    for (Declared setting : DeclaredFields.in(section)) {
      DeclaredFields.add(this, setting, own.get(setting));
    }
  }

  /** The field of one setting, wherever it is declared to be. */
  public void addOne(Declared setting) {
    DeclaredFields.add(this, setting, null);
  }

  /** The field of a setting that has been added. */
  public Field field(Setting setting) {
    return fields.keySet().stream()
        .filter(field -> field.setting().equals(setting))
        .findFirst()
        .orElseThrow();
  }

  /** One column of a table, or none. */
  public Field column(Setting setting, Slot slot, Lens<ColumnRef> lens) {
    return custom(setting, ColumnChoosers.one(workspace, slot, lens));
  }

  /** One of the values that are on offer at the time. */
  public <T> Field choice(
      Setting setting, Supplier<List<T>> values, Function<T, String> label, Lens<T> lens) {
    ComboBox<T> box = new ComboBox<>();
    box.setConverter(Controls.labels(label, ""));
    box.setPromptText(TEXTS.get("choose"));
    Bond.tie(
        workspace,
        lens,
        box.valueProperty(),
        () -> {
          List<T> offered = values.get();
          if (!offered.equals(box.getItems())) {
            box.getItems().setAll(offered);
          }
        });
    return custom(setting, box);
  }

  /** A value that is typed. It is taken after a pause, on Enter, or when the field is left. */
  public <T> Field typed(Setting setting, Lens<T> lens, Value.Typed<T> value) {
    TextField input = new TextField();
    input.setPromptText(value.ifEmpty().get());
    Field field = custom(setting, input);
    TypedValue.tie(workspace, lens, input, value, field::setTypingError);
    return field;
  }

  /** Two dates, or none. */
  public Field period(Setting setting, Lens<DateRange> lens) {
    PeriodChooser chooser = new PeriodChooser(Field.idOf(setting));
    Bond.tie(workspace, lens, chooser.periodProperty());
    Field field = custom(setting, chooser);
    chooser.errorProperty().addListener((property, old, error) -> field.setTypingError(error));
    return field;
  }

  public Field zone() {
    Set<String> names = new TreeSet<>(ZoneId.getAvailableZoneIds());
    names.removeIf(
        name ->
            !name.equals("UTC")
                && (!name.contains("/") || name.startsWith("Etc/") || name.startsWith("SystemV/")));
    ComboBox<String> box = new SearchableComboBox<>(FXCollections.observableArrayList(names));
    observe(
        project -> {
          if (names.add(project.zone().getId())) {
            box.getItems().add(project.zone().getId());
          }
        });
    // The box has no value while its list is being searched.
    Lens<String> zone =
        Lens.of(
            Project.class,
            project -> project.zone().getId(),
            (project, name) -> name == null ? project : project.withZone(ZoneId.of(name)));
    Bond.tie(workspace, zone, box.valueProperty());
    return custom(ProjectField.ZONE, box);
  }
}
