/** What presents the counted days: the workbook, the timeline, and a day in words. */
@NullMarked
package org.shiftlens.attendance.report;

import org.jspecify.annotations.NullMarked;
