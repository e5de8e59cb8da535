/**
 * What a project stores of its closed months. The names of the components are those of the project
 * file; a list may be added to any record, and is empty in the files that lack it.
 */
@NullMarked
package org.shiftlens.attendance.closed;

import org.jspecify.annotations.NullMarked;
