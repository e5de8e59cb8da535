/** What every analysis takes and gives. */
@NullMarked
package org.shiftlens.analysis;

import org.jspecify.annotations.NullMarked;
