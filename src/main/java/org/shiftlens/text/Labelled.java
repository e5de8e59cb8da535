package org.shiftlens.text;

/** Something with a name for people, in the current language. */
public interface Labelled {
  String label();
}
