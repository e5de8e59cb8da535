/** Forms whose fields edit the project. */
@NullMarked
package org.shiftlens.ui.form;

import org.jspecify.annotations.NullMarked;
