package org.shiftlens.ui.support;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.paint.Color;
import org.shiftlens.settings.Choice;
import org.shiftlens.timeline.Shade;

/** Light or dark. Style sheets use the theme's colour names; canvases take theirs from here. */
public enum Theme implements Choice {
  LIGHT,
  DARK;

  public static final String PREFERENCE = "theme";

  public void apply() {
    Application.setUserAgentStylesheet(
        (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }

  /** The address of a style sheet that lies beside a class. */
  public static String sheet(Class<?> owner, String name) {
    return Objects.requireNonNull(owner.getResource(name), name).toExternalForm();
  }

  /** A colour-blind-safe colour; patterns tell the shades apart as well. */
  public Color colorOf(Shade shade) {
    return Color.web(
        switch (shade) {
          case OVERLAP, WITHIN, ON_TIME -> pick("#009E73", "#2BBF96");
          case MISSING, LATE -> pick("#D55E00", "#F5853A");
          case OUTSIDE -> pick("#0072B2", "#56B4E9");
          case LEAVE -> pick("#CC79A7", "#DE9AC0");
        });
  }

  public Color background() {
    return Color.web(pick("#FFFFFF", "#0D1117"));
  }

  public Color subtleBackground() {
    return Color.web(pick("#F6F8FA", "#161B22"));
  }

  public Color border() {
    return Color.web(pick("#D0D7DE", "#30363D"));
  }

  public Color text() {
    return Color.web(pick("#24292F", "#C9D1D9"));
  }

  public Color mutedText() {
    return Color.web(pick("#57606A", "#8B949E"));
  }

  public Color accent() {
    return Color.web(pick("#0969DA", "#58A6FF"));
  }

  public Color warning() {
    return Color.web(pick("#9A6700", "#D29922"));
  }

  private String pick(String light, String dark) {
    return this == DARK ? dark : light;
  }
}
