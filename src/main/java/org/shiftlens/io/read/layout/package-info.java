/** The step from cells as they stand to a header with rows below it. */
@NullMarked
package org.shiftlens.io.read.layout;

import org.jspecify.annotations.NullMarked;
