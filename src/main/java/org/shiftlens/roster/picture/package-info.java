/** Rosters and their cover, painted. */
@NullMarked
package org.shiftlens.roster.picture;

import org.jspecify.annotations.NullMarked;
