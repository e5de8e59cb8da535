/** Spells columns as bytes on all cores, for any format. */
@NullMarked
package org.shiftlens.io.write.print;

import org.jspecify.annotations.NullMarked;
