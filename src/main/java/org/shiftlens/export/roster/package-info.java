/** Rosters as workbooks and on paper. */
@NullMarked
package org.shiftlens.export.roster;

import org.jspecify.annotations.NullMarked;
