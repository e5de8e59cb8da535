/** Immutable tables of primitive columns. */
@NullMarked
package org.shiftlens.table;

import org.jspecify.annotations.NullMarked;
