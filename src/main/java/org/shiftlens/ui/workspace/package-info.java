/** The state behind the window, which is tested without one. */
@NullMarked
package org.shiftlens.ui.workspace;

import org.jspecify.annotations.NullMarked;
