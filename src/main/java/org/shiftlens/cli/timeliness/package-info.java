/** The timeliness command. */
@NullMarked
package org.shiftlens.cli.timeliness;

import org.jspecify.annotations.NullMarked;
