/** The window. */
@NullMarked
package org.shiftlens.ui;

import org.jspecify.annotations.NullMarked;
