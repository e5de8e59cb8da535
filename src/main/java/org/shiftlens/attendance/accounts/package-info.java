/** What carries on from month to month: time accounts, vacation and sickness. */
@NullMarked
package org.shiftlens.attendance.accounts;

import org.jspecify.annotations.NullMarked;
