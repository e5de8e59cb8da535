/** What the week view shows, and its painter. */
@NullMarked
package org.shiftlens.scheduleedit.picture;

import org.jspecify.annotations.NullMarked;
