/** Lays the counted days out as tables, a workbook and a timeline. */
@NullMarked
package org.shiftlens.attendance.report;

import org.jspecify.annotations.NullMarked;
