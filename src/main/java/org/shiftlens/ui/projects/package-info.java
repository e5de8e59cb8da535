/** Opening, saving and recovering projects, and what the app remembers. */
@NullMarked
package org.shiftlens.ui.projects;

import org.jspecify.annotations.NullMarked;
