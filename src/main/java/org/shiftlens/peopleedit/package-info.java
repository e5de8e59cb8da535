/** The staff list, booked leave and bookings, made ready for editing. */
@NullMarked
package org.shiftlens.peopleedit;

import org.jspecify.annotations.NullMarked;
