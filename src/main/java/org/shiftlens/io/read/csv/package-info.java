/** Separated text as rows of cells. */
@NullMarked
package org.shiftlens.io.read.csv;

import org.jspecify.annotations.NullMarked;
