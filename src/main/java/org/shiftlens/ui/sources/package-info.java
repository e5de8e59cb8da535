/** Opening, previewing and replacing tables. */
@NullMarked
package org.shiftlens.ui.sources;

import org.jspecify.annotations.NullMarked;
