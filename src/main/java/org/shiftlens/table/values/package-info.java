/** What cells mean as numbers, times, and yes or no. */
@NullMarked
package org.shiftlens.table.values;

import org.jspecify.annotations.NullMarked;
