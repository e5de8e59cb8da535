/** What a timeline shows, as computed by an analysis. */
@NullMarked
package org.shiftlens.timeline;

import org.jspecify.annotations.NullMarked;
