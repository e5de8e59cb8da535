/** Reports as workbooks. */
@NullMarked
package org.shiftlens.io.write.xlsx;

import org.jspecify.annotations.NullMarked;
