/** Sorting, searching and filtering, which make another list of rows. */
@NullMarked
package org.shiftlens.query;

import org.jspecify.annotations.NullMarked;
