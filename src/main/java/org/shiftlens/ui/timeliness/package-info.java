/** The timeliness form. */
@NullMarked
package org.shiftlens.ui.timeliness;

import org.jspecify.annotations.NullMarked;
