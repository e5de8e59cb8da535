/** What reading and writing must know about the system's files. */
@NullMarked
package org.shiftlens.io.disk;

import org.jspecify.annotations.NullMarked;
