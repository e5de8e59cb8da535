/** Rows in order, in groups, and matched by their identifiers. */
@NullMarked
package org.shiftlens.table.rows;

import org.jspecify.annotations.NullMarked;
