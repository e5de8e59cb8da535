/** The join form. */
@NullMarked
package org.shiftlens.ui.join;

import org.jspecify.annotations.NullMarked;
