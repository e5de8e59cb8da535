package org.shiftlens.ui.form;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Value;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Makes a setting's field from its declaration. */
public record DeclaredFields(Form form, Declared setting) implements Value.Editors<Field> {
  private static final List<Declared> ALL =
      Stream.of(AnalysisKind.values())
          .flatMap(kind -> Project.empty().withActive(kind).analysis().settings().stream())
          .distinct()
          .toList();

  public static List<Declared> in(Section section) {
    return ALL.stream().filter(setting -> section.equals(setting.declaration().section())).toList();
  }

  static void add(Form form, Declared setting, @Nullable Supplier<Field> own) {
    Declaration<?> declaration = setting.declaration();
    Field field = own != null ? own.get() : new DeclaredFields(form, setting).edit(declaration);
    Predicate<Project> counts =
        project ->
            declaration.applies(project) && hasWhatItNeeds(declaration, project, form.workspace());
    if (declaration.isGreyed()) {
      field.enabledWhen(counts);
    } else {
      field.shownWhen(counts);
    }
  }

  @Override
  public Field column(Value.Column value, Lens<ColumnRef> lens) {
    return value.automatic()
        ? form.custom(
            setting, ColumnMenu.oneAutomatic(form.workspace(), setting, value.slot(), lens))
        : form.column(setting, value.slot(), lens);
  }

  @Override
  public Field columns(Value.Columns value, Lens<List<ColumnRef>> lens) {
    return form.custom(
        setting,
        value.automatic()
            ? ColumnMenu.severalAutomatic(form.workspace(), setting, value.slot(), lens)
            : ColumnMenu.several(
                form.workspace(), value.slot(), lens, Texts.of(Form.class).get("noColumn")));
  }

  @Override
  public <T> Field oneOf(Value.OneOf<T> value, Lens<T> lens) {
    return form.choice(
        setting,
        () ->
            Stream.concat(
                    value.offered().stream(),
                    Stream.ofNullable(lens.find(form.workspace().project().get())))
                .distinct()
                .toList(),
        value.label(),
        lens);
  }

  @Override
  public <T> Field typed(Value.Typed<T> value, Lens<T> lens) {
    return form.typed(setting, lens, value);
  }

  @Override
  public Field flag(Lens<Boolean> lens) {
    CheckBox box = Controls.wrapping(new CheckBox(setting.label()));
    Bond.tie(form.workspace(), lens, box.selectedProperty());
    return form.custom(setting, box);
  }

  private <T> Field edit(Declaration<T> declaration) {
    return declaration.value().edit(this, declaration.lens());
  }

  /** An automatic column counts as the last run found it. */
  private static boolean hasWhatItNeeds(
      Declaration<?> declaration, Project project, Workspace workspace) {
    return !(declaration.needed() instanceof Declared other)
        || (other.declaration().isAutomatic()
            ? workspace.used().has(other)
            : other.declaration().isSet(project));
  }
}
