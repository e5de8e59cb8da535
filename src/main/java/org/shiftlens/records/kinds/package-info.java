/** What a row's type and status mean: work, a break or leave, and whether it counts. */
@NullMarked
package org.shiftlens.records.kinds;

import org.jspecify.annotations.NullMarked;
