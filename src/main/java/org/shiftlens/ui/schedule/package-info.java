/** The page on which schedules and holidays are compared and edited. */
@NullMarked
package org.shiftlens.ui.schedule;

import org.jspecify.annotations.NullMarked;
