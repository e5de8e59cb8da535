/** Timesheets: a page for each person and month. */
@NullMarked
package org.shiftlens.export.timesheet;

import org.jspecify.annotations.NullMarked;
