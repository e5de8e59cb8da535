package org.shiftlens.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The texts of one package, from the {@code texts.properties} beside its classes. */
public final class Texts {
  private static final ResourceBundle.Control NO_SYSTEM_FALLBACK =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

  private final String bundle;

  private Texts(String bundle) {
    this.bundle = bundle;
  }

  public static Texts of(Class<?> owner) {
    return new Texts(owner.getPackageName() + ".texts");
  }

  /** The text in the current language; with arguments, it is a {@link MessageFormat} pattern. */
  public String get(String key, Object... arguments) {
    return in(Language.locale(), key, arguments);
  }

  /** The text in the given language, or in English if there is no bundle for it. */
  public String in(Locale locale, String key, Object... arguments) {
    String text = bundle(locale).getString(key);
    return arguments.length == 0 ? text : new MessageFormat(text, locale).format(arguments);
  }

  public ResourceBundle bundle() {
    return bundle(Language.locale());
  }

  private ResourceBundle bundle(Locale locale) {
    return ResourceBundle.getBundle(bundle, locale, NO_SYSTEM_FALLBACK);
  }

  /** The text under the key {@code EnumName.CONSTANT}. */
  public String of(Enum<?> constant) {
    return get(key(constant));
  }

  /** The text under the key {@code EnumName.CONSTANT.aspect}. */
  public String of(Enum<?> constant, String aspect) {
    return get(key(constant) + "." + aspect);
  }

  private static String key(Enum<?> constant) {
    return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
  }
}
