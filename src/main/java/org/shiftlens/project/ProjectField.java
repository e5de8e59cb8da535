package org.shiftlens.project;

import org.shiftlens.settings.Setting;

/** The settings that all analyses share. */
public enum ProjectField implements Setting {
  ZONE
}
