/** The join command. */
@NullMarked
package org.shiftlens.cli.join;

import org.jspecify.annotations.NullMarked;
