package org.shiftlens.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * The texts of one package, from the {@code texts.properties} beside its classes. A package that
 * has none shares those of the package that holds it.
 */
public final class Texts {
  private static final ResourceBundle.Control NO_SYSTEM_FALLBACK =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

  private static final ClassValue<String> BUNDLE_OF =
      new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> owner) {
          String name = owner.getPackageName();
          while (name.contains(".")
              && owner.getResource("/" + name.replace('.', '/') + "/texts.properties") == null) {
            name = name.substring(0, name.lastIndexOf('.'));
          }
          return name + ".texts";
        }
      };

  private final Class<?> owner;

  private Texts(Class<?> owner) {
    this.owner = owner;
  }

  public static Texts of(Class<?> owner) {
    return new Texts(owner);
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
    return ResourceBundle.getBundle(BUNDLE_OF.get(owner), locale, NO_SYSTEM_FALLBACK);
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
