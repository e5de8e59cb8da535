/** The fields for records and schedule, which two forms share. */
@NullMarked
package org.shiftlens.ui.timesheet;

import org.jspecify.annotations.NullMarked;
