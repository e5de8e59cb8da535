/** Sources and settings: load, save, run, export. */
@NullMarked
package org.shiftlens.project;

import org.jspecify.annotations.NullMarked;
