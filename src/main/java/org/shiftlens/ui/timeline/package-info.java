/** The timeline: plain classes for scale, lanes and hit-testing, painters, and the view. */
@NullMarked
package org.shiftlens.ui.timeline;

import org.jspecify.annotations.NullMarked;
