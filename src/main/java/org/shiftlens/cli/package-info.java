/** The command line: options become a project, which is run. */
@NullMarked
package org.shiftlens.cli;

import org.jspecify.annotations.NullMarked;
