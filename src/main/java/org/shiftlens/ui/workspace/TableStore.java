package org.shiftlens.ui.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.FileVersions;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Tasks;

/** Keeps a table loaded for each source of the project. Observers hear of every change. */
public final class TableStore {
  private static final Texts TEXTS = Texts.of(TableStore.class);

  /** How a loaded table's files have fared since. */
  public enum Freshness {
    CURRENT,
    CHANGED,
    GONE
  }

  private record Entry(Source source, TableState state, Freshness freshness) {}

  private final ProjectModel model;
  private final Map<Slot, Entry> entries = new EnumMap<>(Slot.class);
  private final Map<Slot, Tasks.Worker> workers = new EnumMap<>(Slot.class);
  private final Map<Path, String> passwords = new ConcurrentHashMap<>();
  private final List<Runnable> observers = new ArrayList<>();
  private final Tasks tasks;

  public TableStore(ProjectModel model, Tasks tasks) {
    this.model = model;
    this.tasks = tasks;
    model.projectProperty().addListener((property, old, project) -> follow());
  }

  /** Runs the observer now, and after each change of a table or of the project. */
  public void observe(Runnable observer) {
    observers.add(observer);
    observer.run();
  }

  public TableState state(Slot slot) {
    Entry entry = entries.get(slot);
    return entry == null ? new TableState.Absent() : entry.state();
  }

  public Freshness freshness(Slot slot) {
    Entry entry = entries.get(slot);
    return entry == null ? Freshness.CURRENT : entry.freshness();
  }

  /** The table, if it is read and leaves no question. */
  public Optional<Table> table(Slot slot) {
    return state(slot) instanceof TableState.Read read && read.imported().questions().isEmpty()
        ? Optional.of(read.imported().table())
        : Optional.empty();
  }

  public Map<Slot, Table> tables() {
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    entries.keySet().forEach(slot -> table(slot).ifPresent(table -> tables.put(slot, table)));
    return tables;
  }

  /** Takes a source that is already read; an edit that names it must follow. */
  public void provide(Slot slot, Source source, TableState.Read read) {
    worker(slot).cancel();
    entries.put(slot, new Entry(source, read, Freshness.CURRENT));
  }

  /** Brings tables and observers in line with the project. */
  public void follow() {
    for (Slot slot : Slot.values()) {
      Source source = model.get().sources().get(slot);
      Entry entry = entries.get(slot);
      if (source == null) {
        worker(slot).cancel();
        entries.remove(slot);
      } else if (entry == null || !entry.source().equals(source)) {
        load(slot, source);
      }
    }
    List.copyOf(observers).forEach(Runnable::run);
  }

  public void reload(Slot slot) {
    entries.remove(slot);
    follow();
  }

  /** For a newly opened project, whose files may have changed since they were read. */
  public void forgetAll() {
    entries.clear();
  }

  /** Passwords last as long as the window, and are never saved. */
  public void remember(Source source, String password) {
    source.files().forEach(file -> passwords.put(file, password));
  }

  /** May be called from any thread. */
  public @Nullable String passwordOf(Source source) {
    return source.files().isEmpty() ? null : passwords.get(source.files().get(0));
  }

  /** Looks in the background whether any loaded file has changed or gone. */
  public void checkFiles() {
    Map<Slot, Entry> checked = Map.copyOf(entries);
    tasks.quietly(
        () ->
            checked.entrySet().stream()
                .collect(
                    Collectors.toMap(Map.Entry::getKey, entry -> freshnessOf(entry.getValue()))),
        found ->
            found.forEach(
                (slot, freshness) -> {
                  Entry entry = entries.get(slot);
                  if (entry != null
                      && entry.equals(checked.get(slot))
                      && entry.freshness() != freshness) {
                    entries.put(slot, new Entry(entry.source(), entry.state(), freshness));
                    follow();
                  }
                }));
  }

  private static Freshness freshnessOf(Entry entry) {
    FileVersions now = FileVersions.of(entry.source());
    if (now.anyGone()) {
      return Freshness.GONE;
    }
    return entry.state() instanceof TableState.Read read && !read.version().equals(now)
        ? Freshness.CHANGED
        : Freshness.CURRENT;
  }

  private void load(Slot slot, Source source) {
    entries.put(slot, new Entry(source, new TableState.Loading(), Freshness.CURRENT));
    Project project = model.get();
    worker(slot)
        .start(
            TEXTS.get("reading", source.name()),
            progress -> {
              FileVersions version = FileVersions.of(source);
              return new TableState.Read(
                  Sources.read(project, source, slot, passwordOf(source), progress), version);
            },
            read -> settle(slot, source, read),
            refusal -> {
              settle(slot, source, new TableState.Failed(refusal));
              checkFiles();
            });
  }

  private void settle(Slot slot, Source source, TableState state) {
    entries.put(slot, new Entry(source, state, Freshness.CURRENT));
    follow();
  }

  private Tasks.Worker worker(Slot slot) {
    return workers.computeIfAbsent(slot, same -> tasks.newWorker());
  }
}
