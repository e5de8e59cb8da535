/** Dated rosters: their scores, their differences and their cover. */
@NullMarked
package org.shiftlens.roster;

import org.jspecify.annotations.NullMarked;
