/** Pay as a file for a payroll program, and what is open before it is written. */
@NullMarked
package org.shiftlens.export.payroll;

import org.jspecify.annotations.NullMarked;
