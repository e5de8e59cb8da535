/** The one export path: any table becomes CSV, a workbook or clipboard text. */
@NullMarked
package org.shiftlens.io.write;

import org.jspecify.annotations.NullMarked;
