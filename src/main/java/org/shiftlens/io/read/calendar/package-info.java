/** Calendar files and the built-in holidays. */
@NullMarked
package org.shiftlens.io.read.calendar;

import org.jspecify.annotations.NullMarked;
