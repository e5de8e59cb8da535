/** The schedule editor’s model: lays schedules out as weeks, and edits their tables. */
@NullMarked
package org.shiftlens.scheduleedit;

import org.jspecify.annotations.NullMarked;
