package org.shiftlens.project;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.text.Texts;

/** Where a table comes from, and how it is read. */
public sealed interface Source {
  ImportChoices choices();

  Source withChoices(ImportChoices choices);

  /** A short name for the user. */
  String name();

  /** The files it reads, which are never written. */
  List<Path> files();

  /**
   * One or more files of one layout.
   *
   * @param monthGivenFor a checksum by which {@link GivenMonth} knows the files, or null
   */
  record OnDisk(List<Path> files, ImportChoices choices, @Nullable String monthGivenFor)
      implements Source {
    public OnDisk(List<Path> files, ImportChoices choices) {
      this(files, choices, null);
    }

    public OnDisk {
      if (files.isEmpty()) {
        throw new IllegalArgumentException("A source needs a file");
      }
      files = List.copyOf(files);
    }

    @Override
    public OnDisk withChoices(ImportChoices choices) {
      return new OnDisk(files, choices);
    }

    @Override
    public String name() {
      String first = String.valueOf(files.get(0).getFileName());
      return files.size() == 1
          ? first
          : Texts.of(Source.class).get("severalFiles", first, files.size() - 1);
    }
  }

  /** Tab-separated cells that live in the project: pasted, or edited in the app. */
  record InProject(String name, String text, ImportChoices choices) implements Source {
    @Override
    public InProject withChoices(ImportChoices choices) {
      return new InProject(name, text, choices);
    }

    @Override
    public List<Path> files() {
      return List.of();
    }
  }
}
