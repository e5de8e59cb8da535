/** Typing in a roster, and taking a proposal. */
@NullMarked
package org.shiftlens.scheduleedit.roster;

import org.jspecify.annotations.NullMarked;
