/** The rules of pay, and the table in which they are written. */
@NullMarked
package org.shiftlens.attendance.pay.rules;

import org.jspecify.annotations.NullMarked;
