/** The one import path: files and pasted cells become tables. */
@NullMarked
package org.shiftlens.io.read;

import org.jspecify.annotations.NullMarked;
