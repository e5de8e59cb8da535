/** What the text of a cell, a header or a title says of a day. */
@NullMarked
package org.shiftlens.io.read.layout.days;

import org.jspecify.annotations.NullMarked;
