/** Pairs a clock's punches into records. */
@NullMarked
package org.shiftlens.records.punches;

import org.jspecify.annotations.NullMarked;
