/** The People tab: the staff list, leave and bookings to edit, and a person’s page. */
@NullMarked
package org.shiftlens.ui.people;

import org.jspecify.annotations.NullMarked;
