/** The result, its tables, its problems and its export. */
@NullMarked
package org.shiftlens.ui.results;

import org.jspecify.annotations.NullMarked;
