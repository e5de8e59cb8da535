/** Layouts with a header above their rows: plain tables, blocks and periods. */
@NullMarked
package org.shiftlens.io.read.layout.lists;

import org.jspecify.annotations.NullMarked;
