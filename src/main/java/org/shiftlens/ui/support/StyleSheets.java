package org.shiftlens.ui.support;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import org.shiftlens.drawing.Theme;

/** The style sheets of the themes, and those of single views. */
public final class StyleSheets {
  public static final String THEME_PREFERENCE = "theme";

  private StyleSheets() {}

  public static void apply(Theme theme) {
    Application.setUserAgentStylesheet(
        (theme == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }

  /** The address of a style sheet that lies beside a class. */
  public static String of(Class<?> owner, String name) {
    return Objects.requireNonNull(owner.getResource(name), name).toExternalForm();
  }
}
