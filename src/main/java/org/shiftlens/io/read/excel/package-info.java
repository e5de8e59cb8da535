/** Workbooks as rows of cells. */
@NullMarked
package org.shiftlens.io.read.excel;

import org.jspecify.annotations.NullMarked;
