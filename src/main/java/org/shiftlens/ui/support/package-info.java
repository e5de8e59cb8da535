/** What all views share: background work, file dialogs, messages and the theme. */
@NullMarked
package org.shiftlens.ui.support;

import org.jspecify.annotations.NullMarked;
