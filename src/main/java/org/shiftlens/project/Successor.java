package org.shiftlens.project;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Recipe;

/**
 * A source that replaces another, as next month's file does.
 *
 * @param headers those of the table that the previous source gave, or null if it gave none
 */
public record Successor(Source previous, @Nullable List<String> headers) {
  /**
   * The earlier choices that are worth trying on new files, the likeliest first. The month is never
   * among them.
   */
  public List<ImportChoices> candidates(ImportChoices fresh) {
    ImportChoices same = previous.choices().forOtherContent();
    return Stream.of(same, fresh.withRecipe(same.recipe()))
        .filter(choices -> previous instanceof Source.OnDisk && !choices.equals(fresh))
        .distinct()
        .toList();
  }

  /** Whether the user pointed at cells of the previous source. */
  public boolean wasPointedAt() {
    Recipe recipe = previous.choices().recipe();
    return recipe != null && !recipe.isPlain();
  }

  /** Whether a candidate suits the new files. A grid's columns vary with what its cells hold. */
  public boolean suits(Imported read) {
    return wasPointedAt()
        ? read.layout().isReshaped()
            && read.table().rowCount() > 0
            && !read.asks(Imported.Topic.LAYOUT)
        : headers == null || read.table().names().equals(headers);
  }
}
