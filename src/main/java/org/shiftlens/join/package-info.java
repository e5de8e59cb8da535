/** The temporal join. */
@NullMarked
package org.shiftlens.join;

import org.jspecify.annotations.NullMarked;
