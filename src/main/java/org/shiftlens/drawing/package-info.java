/** What is painted on, and with what: the same for the screen, a picture and a page. */
@NullMarked
package org.shiftlens.drawing;

import org.jspecify.annotations.NullMarked;
