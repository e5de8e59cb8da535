/** Tells which names and numbers mean the same person. */
@NullMarked
package org.shiftlens.records.identity;

import org.jspecify.annotations.NullMarked;
