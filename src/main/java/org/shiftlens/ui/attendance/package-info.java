/** The attendance form. */
@NullMarked
package org.shiftlens.ui.attendance;

import org.jspecify.annotations.NullMarked;
