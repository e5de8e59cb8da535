package org.shiftlens.time;

/** Which comes first in a date such as 03/05/2024. */
public enum DateOrder {
  DMY,
  MDY
}
