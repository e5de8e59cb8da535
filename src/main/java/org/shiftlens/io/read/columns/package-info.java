/** Gathers rows into typed columns, on all cores. */
@NullMarked
package org.shiftlens.io.read.columns;

import org.jspecify.annotations.NullMarked;
