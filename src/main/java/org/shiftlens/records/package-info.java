/** Work-time records as instants, matched to their schedule. */
@NullMarked
package org.shiftlens.records;

import org.jspecify.annotations.NullMarked;
