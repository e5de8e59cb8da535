package org.shiftlens.io.read;

import org.shiftlens.text.Refusal;

/** The workbook is protected, and its password is absent or wrong. */
public class PasswordNeeded extends Refusal {
  private static final long serialVersionUID = 1L;

  public PasswordNeeded(String message) {
    super(message);
  }
}
