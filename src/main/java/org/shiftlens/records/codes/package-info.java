/** Gives the codes in a grid's cells their times or their kind of leave. */
@NullMarked
package org.shiftlens.records.codes;

import org.jspecify.annotations.NullMarked;
