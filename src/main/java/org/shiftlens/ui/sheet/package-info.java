/** The one editable grid. */
@NullMarked
package org.shiftlens.ui.sheet;

import org.jspecify.annotations.NullMarked;
