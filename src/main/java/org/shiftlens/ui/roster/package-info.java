/** The pages for rosters. */
@NullMarked
package org.shiftlens.ui.roster;

import org.jspecify.annotations.NullMarked;
