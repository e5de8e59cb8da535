/** Tables as separated text. */
@NullMarked
package org.shiftlens.io.write.csv;

import org.jspecify.annotations.NullMarked;
