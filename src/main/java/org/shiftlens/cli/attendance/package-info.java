/** The attendance command. */
@NullMarked
package org.shiftlens.cli.attendance;

import org.jspecify.annotations.NullMarked;
