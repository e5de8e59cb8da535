/** Writes drawings as PDF pages, or as a picture of one. */
@NullMarked
package org.shiftlens.io.pdf;

import org.jspecify.annotations.NullMarked;
