/** The command for rosters. */
@NullMarked
package org.shiftlens.cli.roster;

import org.jspecify.annotations.NullMarked;
