/** What all settings share: table slots, named fields, and their validation. */
@NullMarked
package org.shiftlens.settings;

import org.jspecify.annotations.NullMarked;
