/** What is exported, and the guard that every export passes. */
@NullMarked
package org.shiftlens.export;

import org.jspecify.annotations.NullMarked;
