/** Colours, patterns and drawing surfaces that make a shade look the same everywhere. */
@NullMarked
package org.shiftlens.ui.paint;

import org.jspecify.annotations.NullMarked;
