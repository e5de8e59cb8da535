/** The timeline in the window: its controls, gestures and selection. */
@NullMarked
package org.shiftlens.ui.timeline;

import org.jspecify.annotations.NullMarked;
