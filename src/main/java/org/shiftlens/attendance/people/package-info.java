/** What the tables say of each person: plan, records, leave and corrections. */
@NullMarked
package org.shiftlens.attendance.people;

import org.jspecify.annotations.NullMarked;
